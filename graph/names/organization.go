package names

import (
	"slices"
	"strings"
)

// Organization is the name of an organization or a place, taken apart.
type Organization struct {
	// Core is what the function Core gives.
	Core []string
	// Form is the usual abbreviation of its legal form, such as "LLC" for "OOO". It is empty for none, and for a mere "Co."
	Form string

	text string
	// ownership is the kind of its legal form: private, shares, partnership, state or association.
	ownership string
}

// ParseOrganization takes apart a clean name.
func ParseOrganization(name string) Organization {
	all := Words(name)
	if len(all) > 1 && all[0] == "the" {
		all = all[1:]
	}
	all, form := cutLegalForm(all)
	if len(all) > 2 && all[0] == "united" && (all[1] == "nations" || all[1] == "states") {
		all = append([]string{"u" + all[1][:1]}, all[2:]...)
	}
	core := make([]string, 0, len(all))
	for i, word := range all {
		if usual, varies := usualWords[word]; varies && len(all) > 1 {
			word = usual
		}
		if !Joiner.Has(word) || i == len(all)-1 || word == "and" && Acronym(name) || i == 0 && word != "al" {
			core = append(core, word)
		}
	}
	return Organization{Core: core, Form: form.usual, text: name, ownership: form.ownership}
}

// Core gives the words that matter in the name of an organization or a place:
// no joiners such as "of", no legal form such as "Ltd", and one spelling.
func Core(name string) []string { return ParseOrganization(name).Core }

// usualWords gives the one spelling of a word that names abbreviate or spell in two ways.
var usualWords = func() map[string]string {
	all := map[string]string{}
	for _, line := range lines("abbreviations.txt") {
		words := strings.Fields(line)
		for _, other := range words[1:] {
			all[other] = words[0]
		}
	}
	return all
}()

// CoreKey is the same for two names with the same core. It also equates
// "Foreign Ministry" with "Ministry of Foreign Affairs".
func CoreKey(core []string) string {
	if len(core) > 1 && (core[0] == "ministry" || core[0] == "department") {
		core = append(slices.Clone(core[1:]), core[0])
	}
	if n := len(core); n == 3 && core[1] == "affairs" && core[2] == "ministry" {
		return core[0] + core[2]
	}
	return strings.Join(core, "")
}

// PoliceForce reports whether a name's last word only follows "Police", and is as often left out: "Tarvo Police Department".
func PoliceForce(core []string) bool {
	n := len(core)
	return n > 1 && core[n-2] == "police" && slices.Contains([]string{"department", "force", "service"}, core[n-1])
}

// Generic reports whether many countries have a body of this name: "Supreme Court", "Ministry of Health".
func Generic(core []string) bool {
	return (Body | Field).HasAll(core) && slices.ContainsFunc(core, Body.Has)
}
