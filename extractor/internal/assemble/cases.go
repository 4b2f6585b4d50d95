package assemble

import (
	"slices"

	"hearsay/graph"
)

// addImpliedSteps gives whoever is arrested, charged or sued by someone that step of their own.
func (d *Draft) addImpliedSteps() {
	type told struct {
		party    string
		act      graph.Act
		sentence int
	}
	at := map[told]int{}
	for i, step := range d.Steps {
		at[told{step.Subject, step.Act, step.Start}] = i
	}
	for _, c := range d.Claims {
		// That one body did not charge someone leaves open whether another did.
		if c.Predicate != graph.Prosecutes || c.Act == "" || c.Stance == graph.Denied {
			continue
		}
		if i, known := at[told{c.Object, c.Act, c.Start}]; known {
			d.Steps[i].Confidence = max(d.Steps[i].Confidence, c.Confidence)
			continue
		}
		at[told{c.Object, c.Act, c.Start}] = len(d.Steps)
		c.Subject, c.Predicate, c.Object = c.Object, graph.InvolvedIn, ""
		d.Steps = append(d.Steps, c)
	}
}

// addCases makes a case for each named party, of all its steps in the article. A case is an
// entity, which no cut would hide, so it needs one step of the default confidence.
func (d *Draft) addCases() {
	slices.SortStableFunc(d.Steps, byStart)
	cases := map[string]*Entity{}
	for _, step := range d.Steps {
		if cases[step.Subject] == nil && d.named(step.Subject) && step.Confidence >= graph.DefaultConfidence {
			cases[step.Subject] = d.AddEntity(graph.ReadingEntity{Type: graph.Event, Kind: graph.Case, Name: "Case against " + d.byID[step.Subject].Name})
		}
	}
	for _, step := range d.Steps {
		found := cases[step.Subject]
		if found == nil {
			continue
		}
		happened := step.Stance != graph.Denied && step.Confidence >= graph.DefaultConfidence
		if happened && step.Date != "" && (found.Date == "" || step.Date < found.Date) {
			found.Date = step.Date
		}
		step.Predicate, step.Object, step.Role, step.Former = graph.InvolvedIn, found.ID, graph.Accused, false
		d.Claims = append(d.Claims, step)
	}
}

// favourAnswers lifts the denial of a party that faces a step over the default cut, from a chance of one in four.
// A charge that is shown without its answer harms more than an answer too many. An admission is not doubted so.
func (d *Draft) favourAnswers() {
	facing, admits := map[string]bool{}, map[statement]bool{}
	for _, step := range d.Steps {
		if step.Act == graph.ActPleadedGuilty && step.Confidence >= graph.DefaultConfidence {
			admits[statement{subject: step.Subject, sentence: step.Start}] = true
		}
		facing[step.Subject] = facing[step.Subject] || step.Act != graph.ActDisputed && step.Confidence >= graph.DefaultConfidence
	}
	for i, step := range d.Steps {
		if step.Act == graph.ActDisputed && step.Stance != graph.Denied && facing[step.Subject] && !admits[statement{subject: step.Subject, sentence: step.Start}] {
			d.Steps[i].Confidence = favoured(step.Confidence)
		}
	}
}

// favoured trebles the odds.
func favoured(chance float64) float64 { return 3 * chance / (1 + 2*chance) }
