package newsdb

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed labels.txt
var labelList string

// roles maps a label in lower case to what it may stand for.
var roles = sync.OnceValue(func() map[string][]string {
	index := map[string][]string{}
	for line := range strings.Lines(labelList) {
		if role, list, found := strings.Cut(strings.TrimSpace(line), ": "); found && role[0] != '#' {
			for label := range strings.SplitSeq(list, ", ") {
				index[label] = append(index[label], role)
			}
		}
	}
	return index
})

// is reports whether a whole line is a label with this role.
func is(role, line string) bool {
	return len(line) < 30 && slices.Contains(roles()[strings.ToLower(line)], role)
}

// isField reports whether a line starts with a label of one of the roles, and a colon.
func isField(line string, roles ...string) bool {
	label, _, found := strings.Cut(line, ":")
	return found && slices.ContainsFunc(roles, func(role string) bool { return is(role, strings.TrimSpace(label)) })
}

// field returns the value of the first field with this role, with the lines that it was wrapped onto.
func field(lines []string, role string) string {
	start := slices.IndexFunc(lines, func(line string) bool { return isField(line, role) })
	if start < 0 {
		return ""
	}
	end := start + 1
	for end < len(lines) && lines[end] != "" && !isHeadingField(lines[end]) && !is("body", lines[end]) {
		end++
	}
	_, value, _ := strings.Cut(strings.Join(lines[start:end], " "), ":")
	return strings.TrimSpace(value)
}
