package names

import (
	"slices"
	"strings"
)

// CompareOrganizations says how the names of two organizations, or of two places, differ.
func CompareOrganizations(a, b Organization) Comparison {
	if len(a.Core) == 0 || len(b.Core) == 0 {
		return unrelated
	}
	c := Comparison{Agreed: min(len(a.Core), len(b.Core))}
	switch {
	case slices.Equal(a.Core, b.Core):
	case Key(a.text) == Key(b.text):
		c.By = BySpacing
		return c
	case CoreKey(a.Core) == CoreKey(b.Core):
		c.By = BySpacing
	case a.standsFor(b) || b.standsFor(a):
		c.By = ByAcronym
	default:
		if c = compareCores(a.words(), b.words()); !c.Related() {
			return c
		}
	}
	if a.ownership != "" && b.ownership != "" && a.ownership != b.ownership {
		c.By |= ByOtherLegalForm
	} else if a.Form != b.Form {
		c.By |= ByLegalForm
	}
	return c
}

func (o Organization) standsFor(long Organization) bool {
	return len(o.Core) == 1 && len(o.Core[0]) < 8 && len(long.Core) > 1 && strings.Contains(strings.ReplaceAll(o.text, ".", ""), strings.ToUpper(o.Core[0])) &&
		slices.Contains(Initials(long.text), o.Core[0])
}

// Parts are the words that CompareOrganizations compares: in Latin letters, and with numbers in digits.
func (o Organization) Parts() (parts []string) {
	for _, w := range o.words() {
		parts = append(parts, inDigits(w.text))
	}
	return parts
}

func (o Organization) words() []word {
	all := make([]word, 0, len(o.Core))
	for _, folded := range withWholeNumbers(o.Core) {
		rest, definite := strings.CutPrefix(folded, "ال")
		if w := newWord(rest); definite && len(rest) > 4 {
			w.prefix = "al"
			all = append(all, w)
		} else {
			all = append(all, newWord(folded))
		}
	}
	return all
}

// compareCores finds each word of the shorter name in the other, in any order.
func compareCores(a, b []word) Comparison {
	full, short := fullerFirst(a, b)
	if len(full) > 2*mostWords {
		return unrelated
	}
	full, short, spaced := joinSplitWords(full, short)
	if len(full) < len(short) {
		full, short = short, full
	}
	c, at := Comparison{By: spaced}, slices.Repeat([]int{-1}, len(short))
	// Equal words are paired first, so that a near one cannot take their place.
	for _, allowed := range []Difference{0, Unrelated - 1} {
		for j, w := range short {
			for i := 0; i < len(full) && at[j] < 0; i++ {
				if slices.Contains(at, i) || allowed == 0 && full[i].text != w.text {
					continue
				}
				if by := compareCoreWords(full[i], w); by.Within(allowed) {
					at[j] = i
					c.add(full[i], w, by)
				}
			}
			if allowed != 0 && at[j] < 0 {
				return unrelated
			}
		}
	}
	if !slices.IsSorted(at) {
		c.By |= ByOrder
	}
	for i, w := range full {
		if !slices.Contains(at, i) {
			c.By, c.Dropped = c.By|ByFewerWords, append(c.Dropped, w.text)
		}
	}
	if c.Loose > 1 && c.Loose == c.Agreed {
		return unrelated
	}
	return c
}

// joinSplitWords runs two words of either name together where the other has them as one: Sea Land, Sealand.
func joinSplitWords(a, b []word) (x, y []word, by Difference) {
	join := func(split, other []word) []word {
		for i := 0; i+1 < len(split); i++ {
			if slices.ContainsFunc(other, func(w word) bool {
				return len(w.sound) > len(split[i].sound) && w.sound[0] == split[i].sound[0] && !Number(w.text) && compareWords(joined(split[i], split[i+1]), w).Within(slight)
			}) {
				split, by = slices.Concat(split[:i], []word{joined(split[i], split[i+1])}, split[i+2:]), BySpacing
			}
		}
		return split
	}
	x = join(a, b)
	return x, join(b, x), by
}

func compareCoreWords(x, y word) Difference {
	if len(x.text) > len(y.text) {
		x, y = y, x
	}
	switch a, b := x.text, y.text; {
	case a == b:
	case Number(a) || Number(b):
		if inDigits(a) == inDigits(b) {
			return ByAbbreviation
		}
		return Unrelated
	case isCountry(a) && isCountry(b), opposites.together(a, b):
		return Unrelated
	case len(a) > 2 && (b == a+"s" || b == a+"es" || strings.HasSuffix(a, "y") && b == a[:len(a)-1]+"ies"):
		return ByPlural
	case len(a) > 2 && len(b) > len(a)+2 && (Trade | Unit | Field).Has(b) && !(Trade | Unit | Field).Has(a) &&
		(strings.HasPrefix(b, a) || !strings.ContainsAny(a[1:], "aeiou") && Abbreviates(a, b)):
		return ByAbbreviation
	}
	return compareWords(x, y)
}

var opposites = readGroups("opposites.txt")

func isCountry(word string) bool {
	return Place(word).Usual != nil || Nationality(word).Usual != nil
}
