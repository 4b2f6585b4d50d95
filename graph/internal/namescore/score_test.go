package namescore

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"hearsay/graph"
)

// found reports whether screening would show a pair: the keys bring it up, and it scores enough.
func found(news, listed Party) bool {
	keys := Keys(listed)
	return slices.ContainsFunc(Probes(news), func(key string) bool { return slices.Contains(keys, key) }) && Score(news, listed).Score >= Threshold
}

func TestWhichNamesMatch(t *testing.T) {
	for kind, pairs := range map[graph.EntityType]map[string]bool{
		graph.Person: {
			"Oleg Drevin | DREVIN, Oleg Pavlovich":          true,
			"Oleg Drevin | Древин Олег Павлович":            true,
			"Yevgeny Drevinsky | Evgenii Drevinskii":        true,
			"Samir al-Tayfuri | سمير الطيفوري":              true,
			"Samir Altayfuri | AL-TAYFURI, Samir":           true,
			"Abdelkarim Haddad | HADDAD, 'Abd al-Karim":     true,
			"Bob Kessler | Robert Kessler":                  true,
			"Henrik Lindqivst | Henrik Lindqvist":           true,
			"Xiaolong Wang | 王小龙":                           true,
			"Pak Min-chun | PARK, Min Jun":                  true,
			"Karl Dresk | Karl Bresk":                       true,
			"Odile Varnek | Odile Vanrek":                   true,
			"O. Drevinsky | Oleg Drevinsky":                 true,
			"Mark Baker | Mark Barker":                      false,
			"Wang Xiaolong | Wang Xiaodong":                 false,
			"Drevin | Oleg Drevin":                          false,
			"O. Drevin | Oleg Drevin":                       false,
			"Oleg Ivanovich Drevin | Oleg Petrovich Drevin": false,
		},
		graph.Organization: {
			"Tarvoneft | ООО «Тарвонефть»":                                                    true,
			"Tarvo Bros. | TARVO BROTHERS LIMITED":                                            true,
			"Tarvo Group | Tarvo":                                                             true,
			"Harbour Workers Union | HWU":                                                     true,
			"Tarvoneft JSC | Tarvaneft JSC":                                                   true,
			"Second Tarvo Fund | Tarvo Fund 2":                                                true,
			"Dock Guard | Harbour Front/Dock Guard":                                           true,
			"TARVO MARINE AND HARBOUR ENGINEERI | Tarvo Marine and Harbour Engineering Works": true,
			"Tarvo Fund II | Tarvo Fund III":                                                  false,
			"Tarvo Shipping | Tarvo Airlines":                                                 false,
			"Tarvo | Tarvo Foundation":                                                        false,
			"General Trading | Tarvo General Trading":                                         false,
		},
	} {
		for pair, want := range pairs {
			a, b, _ := strings.Cut(pair, " | ")
			x, y := Party{Type: kind, Names: []string{a}}, Party{Type: kind, Names: []string{b}}
			if found(x, y) != want || found(y, x) != want {
				t.Errorf("%s: want %v, got %+v by %v and %v", pair, want, Score(x, y), Probes(x), Keys(y))
			}
		}
	}
}

func TestFactsMoveTheScoreAndShowInTheReason(t *testing.T) {
	listed := Party{Type: graph.Person, Names: []string{"DREVIN, Oleg", "Oleg Tarvo"}, BirthYears: []int{1961}, Countries: []string{"ru"}}
	for _, c := range []struct {
		news   Party
		score  float64
		reason string
	}{
		{Party{Names: []string{"Oleg Drevin"}}, 0.95, "“Oleg Drevin” is the same name as “DREVIN, Oleg”"},
		{Party{Names: []string{"Oleh Tarvo"}}, 0.91, "“Oleh Tarvo” resembles the listed alias “Oleg Tarvo” (another spelling)"},
		{Party{Names: []string{"Oleg Drevin"}, BirthYears: []int{1962}, Countries: []string{"Russian"}}, 1, "born in or about 1961; both are tied to Russia"},
		{Party{Names: []string{"Oleg Drevin"}, BirthYears: []int{1990}}, 0.6, "but one was born in 1990 and the other in 1961"},
		{Party{Names: []string{"Oleg Drevin"}, Countries: []string{"Korea, South"}}, 0.85, "but one is tied to South Korea and the other to Russia"},
		{Party{Names: []string{"Ana Ruiz", ""}}, 0, ""},
	} {
		if got := Score(c.news, listed); got.Score != c.score || !strings.HasSuffix(got.Reason, c.reason) {
			t.Errorf("%v: got %+v, want %v and %q", c.news, got, c.score, c.reason)
		}
	}
}

// TestLabelledPairs measures the scorer and its keys on a file of lines such as {"type": "Person", "names": ["A", "B"], "same": true}.
func TestLabelledPairs(t *testing.T) {
	path := os.Getenv("HEARSAY_NAME_PAIRS")
	if path == "" {
		t.Skip("HEARSAY_NAME_PAIRS names no file of labelled pairs")
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var right, shown, same float64
	for line := range bytes.Lines(content) {
		var pair struct {
			Type  graph.EntityType
			Names [2]string
			Same  bool
		}
		if err := json.Unmarshal(line, &pair); err != nil {
			t.Fatal(err)
		}
		a, b := Party{Type: pair.Type, Names: pair.Names[:1]}, Party{Type: pair.Type, Names: pair.Names[1:]}
		got := found(a, b)
		if got != pair.Same {
			t.Logf("%v, labelled %v: %+v", pair.Names, pair.Same, Score(a, b))
		}
		count := map[bool]float64{true: 1}
		right, shown, same = right+count[got && pair.Same], shown+count[got], same+count[pair.Same]
	}
	precision, f1 := right/shown, 2*right/(shown+same)
	fmt.Printf("precision %.3f, recall %.3f, F1 %.3f\n", precision, right/same, f1)
	if precision < 0.88 || f1 < 0.85 {
		t.Error("the scorer must reach an F1 of 0.85 at a precision of 0.88")
	}
}
