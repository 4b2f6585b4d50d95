package layout

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v3/segment"
)

// SentenceStarts gives where each sentence begins, in order. A line's end is a sentence's end.
func SentenceStarts(text []rune) ([]int, error) {
	splitter, err := segment.New()
	if err != nil {
		return nil, fmt.Errorf("splitting sentences: %w", err)
	}
	starts := []int{0}
	whole, counted, at := string(text), 0, 0
	for _, sentence := range splitter.Segment(whole) {
		at += utf8.RuneCountInString(whole[counted:sentence.Start])
		if counted = sentence.Start; !runsOn(text, at) {
			starts = append(starts, at)
		}
	}
	for i, r := range text {
		if r == '\n' {
			starts = append(starts, i+1)
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts), nil
}

// runsOn catches false breaks: before `she asked` in `"Why?" she asked`, after a short
// title, as in "Lt. Col. Ruiz", in a case's name, as in "Ruiz v. Norvik", and in a sum, as in "Rs. 40".
func runsOn(text []rune, start int) bool {
	if unicode.IsLower(text[start]) {
		return true
	}
	before := strings.Fields(string(text[max(start-12, 0):start]))
	if len(before) == 0 {
		return false
	}
	word, stopped := strings.CutSuffix(before[len(before)-1], ".")
	return stopped && (shortTitle(word) || word == "v" || word == "vs" || unicode.IsDigit(text[start]) && slices.Contains(currencySigns, word))
}

var currencySigns = []string{"Rs", "Re", "Tk", "Sh", "Ksh", "KSh", "Rp", "Fr"}

func shortTitle(word string) bool {
	return slices.Contains(titles, word) || contraction.MatchString(word)
}

// ShortTitles reports whether a stretch of text is only titles before a name, such as "Asst. Commr".
func ShortTitles(text []rune, start, end int) bool {
	if end < len(text) && text[end] == '.' {
		end++
	}
	return end+1 < len(text) && unicode.IsUpper(text[end+1]) && !slices.ContainsFunc(strings.Fields(string(text[start:end])), func(word string) bool {
		word, stopped := strings.CutSuffix(word, ".")
		return !stopped || !shortTitle(word)
	})
}

// contraction is a title that is cut to consonants and its last letter, which no word or name ends with: "Secy", "Mgr".
var contraction = regexp.MustCompile(`^[A-Z][a-z]{0,3}[b-df-gj-np-tvx]r$|^(Secy|Dy|Dept|Govt|Pdt)$`)

var titles = strings.Fields(`Addl Adv Adm Amb Asst Atty Brig Capt Cdr Cllr Cmdr Col Const Cpl Dep Det Dir Dr Exec Fr Ft Gen Gov Hon Insp Lt Maj Messrs
	Mr Mrs Ms Msgr Mt Pfc Pres Prof Pvt Rep Reps Rev Sec Sen Sens Sgt Spc Supt`)
