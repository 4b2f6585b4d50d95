// Package names parses and compares names. It is the only place that does: the reader (within one
// article), identity (across articles) and the screening of lists each ask it how two names differ,
// and then judge for themselves how much difference they can accept.
//
//	Clean, Words, Key                        fold a text
//	ParsePerson, ParseOrganization           take a name apart
//	ComparePeople, CompareOrganizations      say how two names differ, as a Comparison
//	Place, Nationality, Party, State, Class  look a word up in the embedded lists
//
// "Bob Kessler" and "KESSLER, Robert M." differ ByNickname and ByNoMiddleName.
package names
