package source

import (
	"regexp"
	"strings"

	"hearsay/extractor/source/internal/plain"
)

var (
	forwardMark = regexp.MustCompile(`(?i)^(?:-+ ?(?:forwarded|original) message ?-+|begin forwarded message:|on .{6,200} wrote:|sent from my \w+)$`)
	quotedField = regexp.MustCompile(`^(?:From|To|Cc|Sent|Date|Subject|Reply-To): `)
	coverNote   = regexp.MustCompile(`(?i)\b(?:attach|enclos|fyi\b|see below|here (?:is|are)\b)`)
	innerName   = regexp.MustCompile(`(?:^|\s)\p{Ll}+,? +\p{Lu}\pL`)
)

// stripEnvelope leaves what a message says: no quote marks, forwarded headers or signature.
func stripEnvelope(body string, flowed, deleteSpace bool) string {
	var text strings.Builder
	inSignature := false
	for _, line := range plain.Lines(body) {
		if strings.HasPrefix(line, ">") {
			line = strings.TrimLeft(line, "> ")
		}
		switch {
		case forwardMark.MatchString(strings.TrimSpace(line)), quotedField.MatchString(line):
			inSignature = false
			text.WriteString("\n")
		case line == "-- " || inSignature:
			inSignature = true
		case flowed && strings.HasSuffix(line, " "):
			if deleteSpace {
				line = line[:len(line)-1]
			}
			text.WriteString(line)
		default:
			text.WriteString(line + "\n")
		}
	}
	return text.String()
}

// isCoverNote reports whether a message only points to its attachments.
// One with a name inside a sentence may say something of its own.
func isCoverNote(text string) bool {
	words := len(strings.Fields(text))
	return words < 3 || words < 25 && coverNote.MatchString(text) && !innerName.MatchString(text)
}
