package chat

import (
	"sort"
	"strings"
)

// shortestPart is in characters: about two sentences.
const shortestPart = 300

// parts cuts the text between sentences. Each part after the first repeats a sentence, to which its first may point back.
func (t *text) parts(longest int) []span {
	var parts []span
	for start := 0; start < len(t.runes); {
		part := span{start, len(t.runes)}
		if start = part.end; part.length() > longest {
			part.end = t.breakIn(span{part.start + longest/2, part.start + longest})
			start = t.resumeAt(part)
		}
		if strings.TrimSpace(t.at(part)) != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

func (t *text) halves(part span) (first, second span) {
	first = span{part.start, t.breakIn(span{part.start + part.length()/3, part.start + part.length()*3/5})}
	return first, span{t.resumeAt(first), part.end}
}

// breakIn is the last start of a sentence in a span or, with none, the span's end.
func (t *text) breakIn(s span) int {
	if start := t.starts[sort.SearchInts(t.starts, s.end+1)-1]; start > s.start {
		return start
	}
	return s.end
}

// resumeAt is where the next part starts: at this one's last sentence, unless that is a large share of it.
func (t *text) resumeAt(part span) int {
	if start := t.starts[sort.SearchInts(t.starts, part.end)-1]; start > part.end-part.length()/3 {
		return start
	}
	return part.end
}
