package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v2"
)

// SentenceStarts gives where each sentence begins, in order. A line's end is a sentence's end.
func SentenceStarts(text []rune) ([]int, error) {
	whole := string(text)
	split, err := prose.NewDocument(whole, prose.WithTokenization(false), prose.WithTagging(false), prose.WithExtraction(false))
	if err != nil {
		return nil, fmt.Errorf("splitting sentences: %w", err)
	}
	starts := []int{0}
	rest, at := whole, 0
	for _, sentence := range split.Sentences() {
		skipped := strings.Index(rest, sentence.Text)
		if skipped < 0 || sentence.Text == "" {
			continue
		}
		at += utf8.RuneCountInString(rest[:skipped])
		if !runsOn(text, at) {
			starts = append(starts, at)
		}
		at += utf8.RuneCountInString(sentence.Text)
		rest = rest[skipped+len(sentence.Text):]
	}
	for i, r := range text {
		if r == '\n' {
			starts = append(starts, i+1)
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts), nil
}

// runsOn catches two false breaks: before `she asked` in `"Why?" she asked`, and
// after a short title, as in "Lt. Col. Ruiz".
func runsOn(text []rune, start int) bool {
	if unicode.IsLower(text[start]) {
		return true
	}
	before := strings.Fields(string(text[max(start-12, 0):start]))
	if len(before) == 0 {
		return false
	}
	word, stopped := strings.CutSuffix(before[len(before)-1], ".")
	return stopped && (slices.Contains(titles, word) || contraction.MatchString(word))
}

// contraction is a title that is cut to consonants and its last letter, which no word or name ends with: "Secy", "Mgr".
var contraction = regexp.MustCompile(`^[A-Z][a-z]{0,3}[b-df-gj-np-tvx]r$|^(Secy|Dy|Dept|Govt|Pdt)$`)

var titles = strings.Fields(`Addl Adv Adm Amb Asst Atty Brig Capt Cdr Cllr Cmdr Col Const Cpl Dep Det Dir Dr Exec Fr Ft Gen Gov Hon Insp Lt Maj Messrs
	Mr Mrs Ms Msgr Mt Pfc Pres Prof Pvt Rep Reps Rev Sec Sen Sens Sgt Spc Supt`)
