package cases

import (
	"cmp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/analysis/internal/claims"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

// Step is one thing that happened in a case, as all its claims tell it.
type Step struct {
	// Act is empty where the articles tell of legal action and not of its kind.
	Act graph.Act `json:"act,omitempty"`
	// Phrase follows the party's name, and holds the status: "was allegedly arrested".
	Phrase string `json:"phrase"`
	// Status is denied for a step that is said not to have happened.
	Status graph.Status `json:"status"`
	// Date is the step's own, and Reported that of the first article to tell of it.
	Date     string       `json:"date,omitempty"`
	Reported string       `json:"reported,omitempty"`
	Amount   graph.Amount `json:"amount,omitzero"`
	Matter   string       `json:"matter,omitempty"`
	// By holds the ids of who took the step, and Claims those of its claims, the best first.
	By     []string `json:"by"`
	Claims []string `json:"claims"`
}

// stepsOf makes a step of each act, and of each year in which it is said to have happened. It needs room for a copy of the claims.
func stepsOf(all, room []graph.Evidence) []Step {
	byAct := map[graph.Act][]*graph.Evidence{}
	for i := range all {
		byAct[all[i].Act] = append(byAct[all[i].Act], &all[i])
	}
	var steps []Step
	for _, act := range stepsInOrder {
		if byAct[act] == nil {
			continue
		}
		byYear := yearByYear(byAct[act])
		for _, year := range sets.Sorted(byYear) {
			made := room[:0]
			for _, denials := range []bool{true, false} { // as a link has them, which saves claims.Sides a copy
				for _, claim := range byYear[year] {
					if (claim.Stance == graph.Denied) == denials {
						made = append(made, *claim)
					}
				}
			}
			steps = append(steps, newStep(act, made))
		}
	}
	return inOrder(steps)
}

// yearByYear takes an undated claim to be of the year that most give, or of the first such.
func yearByYear(made []*graph.Evidence) map[string][]*graph.Evidence {
	byYear := map[string][]*graph.Evidence{}
	for _, claim := range made {
		year := claim.Date[:min(len(claim.Date), len("2006"))]
		byYear[year] = append(byYear[year], claim)
	}
	if undated := byYear[""]; len(byYear) > 1 {
		delete(byYear, "")
		commonest := slices.MaxFunc(sets.Sorted(byYear), func(a, b string) int { return len(byYear[a]) - len(byYear[b]) })
		byYear[commonest] = append(byYear[commonest], undated...)
	}
	return byYear
}

var stepsInOrder = append([]graph.Act{""}, graph.Steps()...)

func newStep(act graph.Act, made []graph.Evidence) Step {
	assertions, _ := claims.Sides(made)
	s := Step{
		Act: act, Status: claims.Status(made),
		Date: claims.Earliest(assertions, claims.Date), Reported: claims.Earliest(made, claims.Published),
		By: claims.Distinct(assertions, func(claim graph.Evidence) string {
			if claim.Predicate == graph.Prosecutes {
				return claim.Subject
			}
			return ""
		}),
	}
	s.Claims = make([]string, len(made))
	for i, claim := range claims.InOrder(made) {
		if s.Claims[i] = claim.ID; claim.Stance != graph.Denied {
			s.Amount, s.Matter = cmp.Or(s.Amount, claim.Amount), cmp.Or(s.Matter, claim.Matter)
		}
	}
	// As the one act of a stated link, the step is hedged by its own status.
	step := graph.Link{Predicate: graph.InvolvedIn, Status: graph.StatusStated, Acts: []graph.LinkAct{{Act: act, Status: s.Status}}}
	if act == "" {
		step.Phrase = "faced legal or police action"
	}
	if s.Phrase = wording.OfLink(step, func(string) graph.Entity { return graph.Entity{} }).Phrase; act == "" && s.Status == graph.StatusDenied {
		s.Phrase = "is said not to have " + step.Phrase
	}
	return s
}

var answerSteps = lists.Filter(graph.Steps(), func(act graph.Act) bool {
	defined, _ := graph.InvolvedIn.Act(act)
	return defined.Answer
})

func isAnswer(act graph.Act) bool { return slices.Contains(answerSteps, act) }

// inOrder sorts steps that come in their usual order by what is known of their dates. An undated
// step happened before it was first reported, and before the steps against the party that usually follow it.
func inOrder(steps []Step) []Step {
	type placed struct {
		Step
		at string
	}
	all, next := make([]placed, len(steps)), ""
	for i, step := range slices.Backward(steps) {
		at := cmp.Or(step.Date, step.Reported)
		if step.Date == "" && next != "" && !isAnswer(step.Act) {
			at = min(cmp.Or(at, next), next)
		}
		if all[i] = (placed{step, at}); !isAnswer(step.Act) {
			next = at
		}
	}
	for i := 1; i < len(all); i++ {
		// "2012" may be any day of that year, so it is no reason to move ahead of "2012-03".
		if strings.HasPrefix(all[i-1].at, all[i].at) {
			all[i].at = all[i-1].at
		}
	}
	slices.SortStableFunc(all, func(a, b placed) int { return strings.Compare(a.at, b.at) })
	for i := range all {
		steps[i] = all[i].Step
	}
	return steps
}

// standing words the latest step against the party among their answers. A guilty plea withdraws an earlier denial.
func standing(steps []Step) (words string, answer graph.Act) {
	var shown []Step
	for _, step := range steps {
		if step.Status == graph.StatusDenied {
			continue
		}
		shown = append(slices.DeleteFunc(shown, func(earlier Step) bool {
			return earlier.Act == step.Act || !isAnswer(earlier.Act) && !isAnswer(step.Act) && step.Act != "" ||
				earlier.Act == graph.ActDisputed && step.Act == graph.ActPleadedGuilty
		}), step)
	}
	if shown == nil {
		shown = steps[len(steps)-1:]
	}
	phrases := make([]string, len(shown))
	for i, step := range shown {
		if phrases[i] = step.Phrase; isAnswer(step.Act) && step.Status != graph.StatusDenied {
			answer = step.Act
		}
	}
	return strings.Join(phrases, "; "), answer
}
