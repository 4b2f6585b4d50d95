package figures

import (
	_ "embed" // for the currencies
	"regexp"
	"strings"
	"sync"
)

//go:embed currencies.txt
var currencyFile string

// unclear is ISO 4217's code for no currency.
const unclear = "XXX"

type currency struct {
	code  string
	spelt *regexp.Regexp
}

var currencies = sync.OnceValue(func() []currency {
	var all []currency
	for line := range strings.Lines(currencyFile) {
		if code, spelt, _ := strings.Cut(strings.TrimSpace(line), " "); code != "#" {
			all = append(all, currency{code, regexp.MustCompile(`\b` + code + `|` + spelt)})
		}
	}
	return all
})

// currencyOf gives an ISO 4217 code, or nothing for a word that several countries use, such as "pesos".
func currencyOf(figure string) string {
	for _, c := range currencies() {
		if c.spelt.MatchString(figure) {
			return strings.TrimPrefix(c.code, unclear)
		}
	}
	return ""
}
