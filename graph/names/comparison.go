package names

import (
	"math/bits"
	"strings"
)

// Difference is a set of ways in which two names differ. It is 0 for two that are written alike.
type Difference uint32

// The ways in which names differ, from the slightest.
const (
	BySpacing         Difference = 1 << iota // Abdul Karim, Abdulkarim
	ByScript                                 // Путин, Putin
	BySpelling                               // Yousef, Yusef
	ByLegalForm                              // Norvik, Norvik Ltd
	ByAbbreviation                           // Norvik Tech, Norvik Technologies
	ByMiddleInitial                          // Ana M. Ruiz, Ana Maria Ruiz
	ByNickname                               // Bob, Robert
	ByNoMiddleName                           // Ana Ruiz, Ana Maria Ruiz
	ByOrder                                  // Mori Kenta, Kenta Mori
	ByPlural                                 // Norvik Line, Norvik Lines
	ByNoSecondSurname                        // Luis Ortega, Luis Ortega Vidal
	BySound                                  // Golestani, Galestani
	ByMisprint                               // Lindqvist, Lindqivst
	ByFirstInitial                           // A. Ruiz, Ana Ruiz
	ByNoSurname                              // Ana Maria, Ana Maria Ruiz
	ByNoFirstName                            // Ortega Vidal, Luis Ortega Vidal
	ByOtherLegalForm                         // Norvik AG, Norvik GmbH
	ByAcronym                                // HWU, Harbour Workers Union
	ByFewerWords                             // Norvik, Norvik Shipping
	ByOneWord                                // Ruiz, Ana Ruiz
	BySuffix                                 // Tom Hale, Tom Hale Jr.
	ByAnyLetter                              // Dresk, Bresk: a slip that more often makes another name
	ByKnownNames                             // Baker, Barker: each is a name in its own right
	// Unrelated names cannot be one thing's, by their words alone.
	Unrelated
)

var differenceWords = [...]string{
	"other spacing", "another script", "another spelling", "another way to give the legal form", "an abbreviation",
	"a middle name and its initial", "two forms of one given name", "no middle name", "the other order", "a plural",
	"no second surname", "words that sound alike", "a slip of one letter", "a first name and its initial", "no surname",
	"no first name", "another legal form", "an acronym", "fewer words", "one word of the name", "a suffix, as of parent and child",
	"a change in a short word or a first letter", "words that are both names in their own right", "unrelated names",
}

// Has reports whether d holds any of these differences.
func (d Difference) Has(others Difference) bool { return d&others != 0 }

// Within reports whether d holds no difference but these.
func (d Difference) Within(allowed Difference) bool { return d&^allowed == 0 }

// String words the differences for an analyst: "another spelling, no middle name".
func (d Difference) String() string {
	var words []string
	for rest := d & (Unrelated<<1 - 1); rest != 0; rest &= rest - 1 {
		words = append(words, differenceWords[bits.TrailingZeros32(uint32(rest))])
	}
	return strings.Join(words, ", ")
}

// Comparison says how two names differ. It is the same whichever of them comes first.
type Comparison struct {
	By Difference
	// Agreed counts the whole words that the names share, however spelt.
	Agreed int
	// Loose counts those of them that agree only BySound or ByMisprint, and Shortest is the length of the shortest such.
	Loose, Shortest int
	// Dropped are the words that only the fuller name has.
	Dropped []string
}

var unrelated = Comparison{By: Unrelated}

// Related reports whether the names can be one thing's.
func (c Comparison) Related() bool { return !c.By.Has(Unrelated) }

// add notes one pair of words.
func (c *Comparison) add(a, b word, by Difference) {
	c.By |= by
	length := min(len(a.text), len(b.text))
	if length > 1 {
		c.Agreed++
	}
	if by.Has(BySound | ByMisprint) {
		if c.Loose++; c.Shortest == 0 || length < c.Shortest {
			c.Shortest = length
		}
	}
}

// closer reports whether c is the better way to line two names up.
func (c Comparison) closer(other Comparison) bool {
	return c.By < other.By || c.By == other.By && c.Loose < other.Loose
}
