package extractor

import (
	"fmt"
	"os"
	"slices"
	"strconv"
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
}

func parseCases(lines []string) []readingCase {
	var cases []readingCase
	for _, line := range lines {
		if line[0] != '>' && line[0] != '?' {
			cases = append(cases, readingCase{text: line})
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
	return slices.EqualFunc(got[:], w.fields[:], holds) ||
		graph.Predicate(got[1]).Symmetric() && slices.EqualFunc(turned[:], w.fields[:], holds)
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

func shownClaims(reading graph.Reading) [][5]string {
	var shown [][5]string
	for _, c := range reading.Claims {
		if c.Confidence < graph.DefaultConfidence || c.Predicate == graph.InvolvedIn {
			continue
		}
		fields := [5]string{nameOf(reading, c.Subject), string(c.Predicate), nameOf(reading, c.Object), string(c.Stance)}
		if c.Source != nil {
			fields[4] = nameOf(reading, *c.Source)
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
		if faults := c.faults(shownClaims(read(t, graph.Document{Text: lead + c.text}))); len(faults) > 0 {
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
		cut := strings.LastIndex(lines[0], " ")
		t.Run(lines[0][:cut], func(t *testing.T) {
			floor, err := strconv.Atoi(lines[0][cut+1:])
			if err != nil {
				t.Fatal(err)
			}
			cases, right := parseCases(lines[1:]), 0
			for _, c := range cases {
				if faults := c.faults(shownClaims(read(t, graph.Document{Text: c.text}))); len(faults) > 0 {
					t.Log(c.text, faults)
				} else {
					right++
				}
			}
			t.Logf("%d of %d right", right, len(cases))
			if right < floor {
				t.Errorf("at least %d must be", floor)
			}
		})
	}
}
