package dates

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
	"time"
)

//go:embed months.txt
var monthList string

// englishMonths maps a month's name in another language to its English one.
var englishMonths = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for number, line := range strings.Split(monthList, "\n")[1:13] {
		for name := range strings.FieldsSeq(line) {
			names[name] = strings.ToLower(time.Month(number + 1).String())
		}
	}
	return names
})

var (
	word      = regexp.MustCompile(`\pL{2,}(?: del?\b)?`)
	eastAsian = regexp.MustCompile(`^(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일].*`)
	dayOf     = regexp.MustCompile(`(\d)(?:er|º)? de |(\d)(?:er|º) `)
)

// toEnglish respells a date in lower case, such as "9 de febrero de 2012", for the English patterns.
func toEnglish(value string) string {
	value = dayOf.ReplaceAllString(eastAsian.ReplaceAllString(value, "$1-$2-$3"), "$1$2 ")
	return word.ReplaceAllStringFunc(value, func(found string) string {
		name, _, _ := strings.Cut(found, " ")
		if english, ok := englishMonths()[name]; ok {
			return english
		}
		return name
	})
}
