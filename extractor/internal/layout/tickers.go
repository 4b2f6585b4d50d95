package layout

import (
	"regexp"
	"unicode/utf8"
)

// ticker is a share's code after its company's name, as wires print it: "Norvik NRVK.OL", "Norvik (NYSE: NRV)".
var ticker = regexp.MustCompile(`[\pL.] ((?:\(|<)?[A-Z\d]{2,6}[a-z]?\.[A-Z]{1,2}(?:\)|>|\b)|\((?:NYSE|NASDAQ|Nasdaq|OTC\w*|[ALT]S[EX]\w?|AMEX): ?[A-Z.]{1,7}\))(?:[ ,’']|\.\s|\.?$)`)

// blankTickers keeps a code from being read as part of the name, or as the party itself.
func blankTickers(line []rune) {
	text := string(line)
	bytes, points := 0, 0
	for _, found := range ticker.FindAllStringSubmatchIndex(text, -1) {
		points += utf8.RuneCountInString(text[bytes:found[2]])
		for bytes = found[2]; bytes < found[3]; bytes, points = bytes+1, points+1 {
			line[points] = ' '
		}
	}
}
