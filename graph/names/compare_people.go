package names

import (
	"cmp"
	"slices"
	"strings"
)

// mostWords keeps a run of junk from being tried in every order.
const mostWords = 10

// ComparePeople says how two people's names differ.
func ComparePeople(a, b Person) Comparison {
	if len(a.parts) == 0 || len(b.parts) == 0 || a.Generation != "" && b.Generation != "" && a.Generation != b.Generation {
		return unrelated
	}
	best := compareParts(a.parts, b.parts)
	for _, pair := range [][2]Person{{a, b}, {b, a}} {
		if named := pair[0]; named.Called != "" && best.By != 0 {
			if c := compareParts([]word{newWord(named.Called), named.parts[len(named.parts)-1]}, pair[1].parts); c.Related() {
				c.By |= ByNickname
				best = closest(best, c)
			}
		}
	}
	if best.Related() && a.Sex()*b.Sex() < 0 {
		return unrelated
	}
	if best.Related() && a.Generation != b.Generation {
		best.By |= BySuffix
	}
	return best
}

func closest(a, b Comparison) Comparison {
	if b.closer(a) {
		return b
	}
	return a
}

// fullerFirst orders two names, so that a comparison does not depend on which was given first.
func fullerFirst(a, b []word) (full, short []word) {
	byText := func(x, y word) int {
		return cmp.Or(cmp.Compare(len(x.text), len(y.text)), cmp.Compare(x.text, y.text), cmp.Compare(x.prefix, y.prefix), cmp.Compare(x.native, y.native))
	}
	if cmp.Or(cmp.Compare(len(a), len(b)), slices.CompareFunc(a, b, byText)) < 0 {
		return b, a
	}
	return a, b
}

func compareParts(a, b []word) Comparison {
	full, short := fullerFirst(a, b)
	switch {
	case slices.Equal(full, short):
		return Comparison{Agreed: len(full)}
	case len(full) > mostWords:
		return unrelated
	case len(short) == 1:
		return compareOneWord(full, short[0])
	}
	if c, syllabic := compareSyllabic(full, short); syllabic {
		return c
	}
	best := lineUp(full, short)
	if best.By < ByOrder {
		return best
	}
	// The family name, of one word or two, may stand at the other end.
	turned := func(c Comparison) {
		if !c.By.Has(Unrelated | ByNoFirstName | ByNoSurname | ByNoSecondSurname) {
			c.By |= ByOrder
			best = closest(best, c)
		}
	}
	for n := 1; n <= 2 && n < len(full); n++ {
		turned(lineUp(slices.Concat(full[n:], full[:n]), short))
		if n < len(short) {
			turned(lineUp(full, slices.Concat(short[n:], short[:n])))
		}
	}
	return best
}

// compareOneWord finds a single word in a name, as one of its words or as two run together.
func compareOneWord(full []word, single word) Comparison {
	best := unrelated
	for i := range full {
		for n := 1; n <= 2 && i+n <= len(full); n++ {
			other, by := full[i], Difference(0)
			if n == 2 {
				other, by = joined(full[i], full[i+1]), BySpacing
			}
			if by |= compareWords(other, single); by.Has(Unrelated) && i == 0 && n == 1 && Nickname(other.text, single.text) {
				by = ByNickname
			}
			if by.Has(Unrelated) || n == 2 && !by.Within(slight) {
				continue
			}
			c := Comparison{Dropped: texts(slices.Concat(full[:i], full[i+n:]))}
			if c.add(other, single, by); len(c.Dropped) > 0 {
				c.By |= ByOneWord
			}
			best = closest(best, c)
		}
	}
	return best
}

// slight are the differences that two words run together may have from a third.
const slight = BySpacing | ByScript | BySpelling

func texts(words []word) (all []string) {
	for _, w := range words {
		all = append(all, w.text)
	}
	return all
}

// lining pairs the words of a short name, in order, with those of a fuller one.
type lining struct {
	full, short []word
	best        Comparison
}

func lineUp(full, short []word) Comparison {
	l := lining{full, short, unrelated}
	l.pair(0, 0, Comparison{})
	return l.best
}

// pair goes on from word i of the full name and word j of the short one.
func (l *lining) pair(i, j int, c Comparison) {
	switch {
	case c.By > l.best.By:
		return
	case j == len(l.short):
		l.finish(i, c)
		return
	case i == len(l.full):
		return
	}
	a, b := l.full[i], l.short[j]
	step := func(a, b word, by Difference, i, j int) {
		if next := c; !by.Has(Unrelated) {
			next.add(a, b, by)
			l.pair(i, j, next)
		}
	}
	if j > 0 || i == 0 || !fathers(a) {
		step(a, b, l.compareAt(i, j), i+1, j+1)
	}
	if i+1 < len(l.full) && mayJoin(a, l.full[i+1], b) {
		if by := compareWords(joined(a, l.full[i+1]), b); by.Within(slight) {
			step(a, b, by|BySpacing, i+2, j+1)
		}
	}
	if j+1 < len(l.short) && mayJoin(b, l.short[j+1], a) {
		if by := compareWords(a, joined(b, l.short[j+1])); by.Within(slight) {
			step(a, b, by|BySpacing, i+1, j+2)
		}
	}
	// George W. Bush is not George H. W. Bush, and what follows "bin" first is the father's name.
	if j > 0 && j < len(l.short)-1 && len(b.text) == 1 || j == 0 && i > 0 && fathers(a) {
		return
	}
	if c.Dropped = append(slices.Clip(c.Dropped), a.text); j == 0 {
		c.By |= ByNoFirstName
	} else {
		c.By |= ByNoMiddleName
	}
	l.pair(i+1, j, c)
}

// mayJoin spares the work of joining two words that cannot make up a third.
func mayJoin(first, second, whole word) bool {
	return len(first.text) > 1 && len(second.text) > 1 && len(whole.sound) > len(first.sound) &&
		(first.sound[0] == whole.sound[0] || first.native != whole.native)
}

func fathers(w word) bool {
	return strings.HasPrefix(w.prefix, "bin") || strings.HasPrefix(w.prefix, "ibn")
}

// compareAt lets a given name, but no surname, be an initial or a familiar form.
func (l *lining) compareAt(i, j int) Difference {
	a, b := l.full[i], l.short[j]
	by, given := compareWords(a, b), j < len(l.short)-1 && i < len(l.full)-1
	switch {
	case !given || by.Within(slight):
	case Nickname(a.text, b.text):
		return ByNickname
	case !Initial(a.text, b.text) && (a.native == b.native || !Initial(a.sound, b.sound)):
	case i == 0:
		return ByFirstInitial
	case j > 0: // an initial stands for a first name only in first place: George W. Bush is not Will Bush
		return ByMiddleInitial
	}
	return by
}

func (l *lining) finish(i int, c Comparison) {
	last := l.short[len(l.short)-1].text
	if i < len(l.full) {
		if c.Dropped = slices.Concat(c.Dropped, texts(l.full[i:])); GivenName(last) || patronymic(last) || len(last) == 1 {
			c.By |= ByNoSurname
		} else {
			c.By |= ByNoSecondSurname
		}
	}
	moreInitials := len(l.short) > 2 && len(l.short[1].text) == 1 && len(l.full) > len(l.short) && len(l.full[2].text) == 1
	if c.Agreed > 0 && !moreInitials && (c.Loose < 2 || c.Loose < c.Agreed || !c.By.Has(ByMisprint)) {
		l.best = closest(l.best, c)
	}
}
