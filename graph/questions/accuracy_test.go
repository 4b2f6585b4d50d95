package questions_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/questions"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func lines(file string) []string {
	all := strings.Split(string(must(os.ReadFile(filepath.Join("testdata", file)))), "\n")
	return slices.DeleteFunc(all, func(line string) bool { return line == "" || line[0] == '#' })
}

func world(t *testing.T) questions.Asker {
	return worldIn(t, must(sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "world.db"), sqlite.Options{})))
}

func worldIn(t *testing.T, store graph.Store) questions.Asker {
	g := derive.New(store)
	t.Cleanup(func() { _ = g.Close() })
	var readings []graph.Reading
	for _, article := range strings.Split("\n"+strings.Join(lines("world.txt"), "\n"), "\n== ")[1:] {
		claims := strings.Split(article, "\n")
		heading, posts := claims[0], []string{}
		for i, line := range claims[1:] {
			var post string
			if claims[i+1], post, _ = strings.Cut(line, " as "); strings.Contains(line, " LEADS ") || strings.Contains(line, " WORKS_FOR ") {
				posts = append(posts, post)
			}
		}
		reading := storetest.Article(heading, claims[1:]...)
		reading.Outlet, reading.Date, _ = strings.Cut(heading, " ")
		for i, claim := range reading.Claims {
			if claim.Predicate.Definition().Post {
				reading.Claims[i].Post, posts = posts[0], posts[1:]
			}
		}
		readings = append(readings, reading)
	}
	must(g.AddReadings(t.Context(), readings...))
	return questions.Asker{Graph: g}
}

type outcome string

const (
	right    outcome = "right"
	wrong    outcome = "wrong"
	declined outcome = "not understood"
)

func names(entities []graph.Entity) (all []string) {
	for _, entity := range entities {
		name, _, _ := strings.Cut(entity.Name, " (")
		all = append(all, strings.ToLower(name))
	}
	return slices.Sorted(slices.Values(all))
}

// grade takes an answer as right only with exactly the expected entities. Any other answer, an empty one too, is wrong.
func grade(t *testing.T, asker questions.Asker, line string) (outcome, questions.Answer) {
	fields := append(strings.Split(line, " | "), "")
	answer := must(asker.Ask(t.Context(), fields[0]))
	wanted := slices.DeleteFunc(strings.Split(strings.ToLower(fields[1]), "; "), func(name string) bool { return name == "-" })
	slices.Sort(wanted)
	switch {
	case answer.Problem != "" && fields[1] == "?":
		return right, answer
	case answer.Problem != "":
		return declined, answer
	case slices.Equal(names(answer.Answers), wanted) && strings.Contains(strings.ToLower(answer.Summary), strings.ToLower(fields[2])):
		return right, answer
	}
	return wrong, answer
}

func expectRight(t *testing.T, asker questions.Asker, file string) {
	for _, line := range lines(file) {
		if got, answer := grade(t, asker, line); got != right {
			t.Errorf("%s: %s\n%s%s → %s", got, line, answer.Problem, answer.Understood, answer.Summary)
		}
	}
}

func TestTheQuestionsThatTheRulesWereBuiltOnAreAnswered(t *testing.T) {
	asker := world(t)
	expectRight(t, asker, "tuned.txt")
	expectRight(t, asker, "wordings.txt")
}

// It names no question, so that a run does not show which to tune for.
func TestHeldQuestionsMeetTheTarget(t *testing.T) {
	asker, held, counts := world(t), lines("held.txt"), map[outcome]float64{}
	for _, line := range held {
		got, _ := grade(t, asker, line)
		counts[got] += 1 / float64(len(held))
	}
	t.Logf("of %d: %.2f right, %.2f wrong, %.2f not understood", len(held), counts[right], counts[wrong], counts[declined])
	if counts[right] < 0.85-1e-9 || counts[wrong] > 0.03+1e-9 {
		t.Error("the target is 0.85 right, with no more than 0.03 wrong")
	}
}
