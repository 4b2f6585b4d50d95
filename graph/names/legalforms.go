package names

import (
	"cmp"
	"strings"
)

// longestForm is the most words that a legal form has.
const longestForm = 7

type legalForm struct {
	usual, ownership string
	// leads is set on one that may stand before the name: "OOO Norvik".
	leads bool
}

// legalForms are found by Key.
var legalForms = func() map[string]legalForm {
	all := map[string]legalForm{}
	for _, row := range rows("legalforms.txt") {
		var form legalForm
		if len(row[0]) > 0 {
			form = legalForm{usual: row[0][0], ownership: row[0][1]}
		}
		for column, spellings := range row[1:] {
			form.leads = column == 1
			for _, spelling := range spellings {
				all[Key(spelling)] = form
				if key := Key(spelling); len(key) > 8 {
					all[Latin(key)] = form
				}
			}
		}
	}
	return all
}()

// cutLegalForm takes the legal forms off both ends of a name, and always leaves a word.
func cutLegalForm(words []string) (rest []string, form legalForm) {
	found := func(other legalForm) {
		form = legalForm{usual: cmp.Or(form.usual, other.usual), ownership: cmp.Or(form.ownership, other.ownership)}
	}
	for n := min(longestForm, len(words)-1); n > 0; n-- {
		if other := legalForms[strings.Join(words[:n], "")]; other.leads && !Joiner.Has(words[n]) {
			found(other)
			words = words[n:]
			break
		}
	}
	for n := min(longestForm, len(words)-1); n > 0; n-- {
		tail := strings.Join(words[len(words)-n:], "")
		if other, known := legalForms[tail]; known || tail == "and" {
			found(other)
			words = words[:len(words)-n]
			n = min(longestForm, len(words)-1) + 1
		}
	}
	return words, form
}
