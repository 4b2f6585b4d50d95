package extractor

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

// wanted is subject, predicate, object, stance and source.
type wanted struct {
	fields   [5]string
	optional bool
}

type readingCase struct {
	text   string
	claims []wanted
	// misread marks a known failure.
	misread bool
}

func parseCases(lines []string) []readingCase {
	var cases []readingCase
	for _, line := range lines {
		if line[0] != '>' && line[0] != '?' {
			text, misread := strings.CutPrefix(line, "misread: ")
			cases = append(cases, readingCase{text: strings.ReplaceAll(text, " ¶ ", "\n\n"), misread: misread})
			continue
		}
		w := wanted{optional: line[0] == '?'}
		copy(w.fields[:], strings.Split(line[2:], " | "))
		cases[len(cases)-1].claims = append(cases[len(cases)-1].claims, w)
	}
	return cases
}

func (w wanted) matches(got [5]string) bool {
	holds := func(got, want string) bool { return strings.Contains(got, want) && (want != "" || got == "") }
	turned := [5]string{got[2], got[1], got[0], got[3], got[4]}
	predicate, _, _ := strings.Cut(got[1], " ")
	return slices.EqualFunc(got[:], w.fields[:], holds) ||
		graph.Predicate(predicate).Symmetric() && slices.EqualFunc(turned[:], w.fields[:], holds)
}

func (c readingCase) faults(got [][5]string) []string {
	var faults []string
	for _, w := range c.claims {
		if !w.optional && !slices.ContainsFunc(got, w.matches) {
			faults = append(faults, fmt.Sprint("missed ", w.fields))
		}
	}
	for _, claim := range got {
		if !slices.ContainsFunc(c.claims, func(w wanted) bool { return w.matches(claim) }) {
			faults = append(faults, fmt.Sprint("gave ", claim))
		}
	}
	return faults
}

// shownClaims leaves out the parts that people take in events and cases, unless the case names one.
func (c readingCase) shownClaims(reading graph.Reading) [][5]string {
	withParts := slices.ContainsFunc(c.claims, func(w wanted) bool { return strings.HasPrefix(w.fields[1], string(graph.InvolvedIn)) })
	var shown [][5]string
	for _, claim := range reading.Claims {
		if claim.Confidence < graph.DefaultConfidence || claim.Predicate == graph.InvolvedIn && !withParts {
			continue
		}
		what := strings.Fields(fmt.Sprint(claim.Predicate, " ", claim.Act, " ", claim.Role, " ", claim.Amount.Text, " ", claim.Matter))
		if claim.Share != 0 {
			what = append(what, fmt.Sprint(claim.Share, "%"))
		}
		if claim.Former {
			what = append(what, "former")
		}
		fields := [5]string{nameOf(reading, claim.Subject), strings.Join(what, " "), nameOf(reading, claim.Object), string(claim.Stance)}
		if claim.Source != nil {
			fields[4] = nameOf(reading, *claim.Source)
		}
		shown = append(shown, fields)
	}
	return shown
}

// lead names nobody, and puts a case where most sentences stand: deep in a window.
const lead = `Rain fell for a third day on Tuesday, and the river rose to within a metre of the old town's walls.
"We have moved everything upstairs, and now all we can do is wait," said one shopkeeper. "It was worse ten years ago."
Schools stayed shut, buses ran only on the hill routes, and the weekly market was put off until the weekend.
`

func TestADeedKeepsItsStanceDeepInAnArticle(t *testing.T) {
	for _, c := range parseCases([]string{
		"Hedda Moll is on trial for the murder of Tariq Bell.", "> Moll | KILLED | Bell | alleged",
		"Noor Haddad witnessed the killing of Jonas Reik.",
		"Dana Holt was acquitted of bribing Milan Sorel.", "> Holt | FUNDS | Sorel | denied",
		"Pia Lund murdered Ivo Brandt.", "> Lund | KILLED | Brandt | stated",
	}) {
		if faults := c.faults(c.shownClaims(read(t, graph.Document{Text: lead + c.text}))); len(faults) > 0 {
			t.Error(c.text, faults)
		}
	}
}

func TestTheShippedWeightsReadEachKindOfSentence(t *testing.T) {
	sheet, err := os.ReadFile("testdata/readings.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range strings.Split(string(sheet), "\n## ")[1:] {
		lines := strings.Split(strings.TrimSpace(section), "\n")
		t.Run(lines[0], func(t *testing.T) {
			for _, c := range parseCases(lines[1:]) {
				faults := c.faults(c.shownClaims(read(t, graph.Document{Text: c.text})))
				if len(faults) > 0 && !c.misread {
					t.Errorf("%q %v", c.text, faults)
				} else if len(faults) == 0 && c.misread {
					t.Errorf("%q is now read rightly: take its mark off", c.text)
				}
			}
		})
	}
}
