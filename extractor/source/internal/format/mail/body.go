package mail

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/extractor/source/internal/plain"
)

var (
	forwardMark = regexp.MustCompile(`(?i)^(?:-+ ?(?:forwarded|original) message ?-+|begin forwarded message:|sent from my \w+)$`)
	// replyMark is a mail program's line above a quotation. It has an address, or a date and a time, as a sentence seldom does.
	replyMark   = regexp.MustCompile(`^On (?:.{6,200}\S@\S.{0,100}|.{0,40}(?:\d{4}|/\d\d)\b.{0,8}\d:\d\d.{0,100}) wrote:$`)
	quotedField = regexp.MustCompile(`^(?:From|To|Cc|Sent|Date|Subject|Reply-To): `)
	coverNote   = regexp.MustCompile(`(?i)\b(?:attach|enclos|fyi\b|see below|here (?:is|are)\b)`)
	innerName   = regexp.MustCompile(`(?:^|\s)\p{Ll}+,? +\p{Lu}\pL`)
)

// stripEnvelope leaves what a message says: no quote marks, forwarded headers or signature.
func stripEnvelope(body string, flowed, deleteSpace bool) string {
	var text strings.Builder
	inSignature, wasQuoted := false, false
	lines := plain.Lines(body)
	for i, line := range lines {
		quoted := strings.HasPrefix(line, ">")
		if quoted {
			line = strings.TrimLeft(line, "> ")
		}
		// A signature ends where the quoting starts or stops.
		inSignature, wasQuoted = inSignature && quoted == wasQuoted, quoted
		switch bare := strings.TrimSpace(line); {
		case forwardMark.MatchString(bare), replyMark.MatchString(bare), isForwardedField(lines, i):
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

// isForwardedField tells a forwarded message's headers, which come several together, from a lone "Date:" in a text.
func isForwardedField(lines []string, at int) bool {
	isField := func(line string) bool { return quotedField.MatchString(strings.TrimLeft(line, "> ")) }
	// The HTML version of a message has blank lines between them.
	const reach = 4
	return isField(lines[at]) && (slices.ContainsFunc(lines[max(at-reach, 0):at], isField) || slices.ContainsFunc(lines[at+1:min(at+1+reach, len(lines))], isField))
}

// isCoverNote reports whether a message only points to its attachments.
// One with a name inside a sentence may say something of its own.
func isCoverNote(text string) bool {
	words := len(strings.Fields(text))
	return words < 3 || words < 25 && coverNote.MatchString(text) && !innerName.MatchString(text)
}
