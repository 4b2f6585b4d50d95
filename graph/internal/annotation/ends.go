package annotation

import (
	"slices"

	"hearsay/graph/internal/words"
)

// isCalled reports whether the document gives an entity one of these names.
func (a *Document) isCalled(entity string, names []string) bool {
	return words.SameName(names, a.Calls(entity))
}

// answersTo also takes a longer or shorter form of a name that nothing in the reading bears, as models differ on where a name ends.
func (a *Document) answersTo(entity string, names []string) bool {
	if a.isCalled(entity, names) {
		return true
	}
	alike := slices.ContainsFunc(a.Calls(entity), func(called string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return hasWordsOf(called, name) || hasWordsOf(name, called) })
	})
	return alike && a.bearerOf(names) == ""
}

// hasWordsOf is the one comparison of names that finds a decision's ends in a later reading.
func hasWordsOf(long, short string) bool {
	all, wanted := words.Split(long), words.Split(short)
	return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(all, word) })
}

// bearerOf returns the first entity of the reading that has one of these names, or "".
func (a *Document) bearerOf(names []string) string {
	for _, entity := range a.Entities {
		if a.isCalled(entity.ID, names) {
			return entity.ID
		}
	}
	return ""
}
