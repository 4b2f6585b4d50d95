package guard

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"hearsay/graph"
)

const longestQuery = 200_000

// tokenPattern splits Cypher into comments, strings, quoted names, words, spaces and single characters.
var tokenPattern = regexp.MustCompile(`(?s)//[^\r\n]*|/\*.*?\*/|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(?:` + "`[^`]*`" + `)+|[\pL\pN\pM_]+|[ \t\r\n]+|.`)

// escapePattern finds the escapes that the server expands before it splits a query, wherever they are.
var escapePattern = regexp.MustCompile(`\\[uU]+([0-9a-fA-F]{4})`)

// token is a word or a character. A string is the token "'".
type token struct {
	text string
	// name is set on a word, and quoted too if it was in backticks.
	name, quoted bool
}

func (t token) is(text string) bool { return !t.quoted && strings.EqualFold(t.text, text) }

type tokens []token

func (all tokens) at(i int) token {
	if i < 0 || i >= len(all) {
		return token{}
	}
	return all[i]
}

// dotted returns the name that starts at i, with its namespace, and the place after it.
func (all tokens) dotted(i int) (name string, next int) {
	name = all.at(i).text
	for all.at(i+1).is(".") && all.at(i+2).name {
		i += 2
		name += "." + all[i].text
	}
	return name, i + 1
}

// member reports whether the word at i follows a name and a dot. The dot of "1." or ".." does not count.
func (all tokens) member(i int) bool {
	owner := all.at(i - 2)
	return all.at(i-1).is(".") && owner.name && (owner.quoted || owner.text[0] < '0' || owner.text[0] > '9')
}

// keyword reports whether the word at i is not plainly a property, a label or a key.
func (all tokens) keyword(i int, word string) bool {
	return all[i].is(word) && !all.member(i) && !all.at(i-1).is(":") && !all.at(i+1).is(":")
}

// Text refuses a query by its words. Its errors wrap graph.ErrInvalid.
func Text(cypher string) error {
	all, err := split(cypher)
	if err != nil {
		return err
	}
	if first := all.at(0); first.is("EXPLAIN") || first.is("PROFILE") || first.is("CYPHER") {
		return graph.Invalidf("%s is not allowed here; use the Neo4j browser for it", strings.ToUpper(first.text))
	}
	for i, t := range all {
		switch {
		case strings.HasSuffix(strings.ToUpper(t.text), "LOAD") && all.at(i+1).is("CSV"):
			return errLoads
		case all.keyword(i, "USE"):
			return graph.Invalidf("USE is not allowed here; if it is a variable, put it in backticks")
		case all.keyword(i, "CALL") && all.at(i+1).name:
			if name, _ := all.dotted(i + 1); !allowedProcedure(name) {
				return errCalls(name)
			}
		case t.name && !all.member(i):
			name, next := all.dotted(i)
			if all.at(next).is("(") && !allowedFunction(name) && !allowedProcedure(name) {
				return errCalls(name)
			}
		}
	}
	return nil
}

// split refuses whatever the server might split in another way.
func split(cypher string) (all tokens, err error) {
	if len(cypher) > longestQuery || !utf8.ValidString(cypher) {
		return nil, graph.Invalidf("a query must be UTF-8 text of %d bytes at most", longestQuery)
	}
	for _, escape := range escapePattern.FindAllStringSubmatch(cypher, -1) {
		if code, err := strconv.ParseUint(escape[1], 16, 32); err == nil && code < utf8.RuneSelf {
			return nil, graph.Invalidf("write the character itself in place of %s", escape[0])
		}
	}
	for _, text := range tokenPattern.FindAllString(cypher, -1) {
		first, _ := utf8.DecodeRuneInString(text)
		switch {
		case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "/*"), strings.TrimSpace(text) == "":
		case len(text) > 1 && (first == '\'' || first == '"'):
			all = append(all, token{text: "'"})
		case len(text) > 1 && first == '`':
			all = append(all, token{text: strings.Trim(text, "`"), name: true, quoted: true})
		case first == '_' || unicode.In(first, unicode.L, unicode.N, unicode.M):
			all = append(all, token{text: text, name: true})
		case strings.ContainsRune("'\"`", first):
			return nil, graph.Invalidf("a quotation mark (%s) is not closed", text)
		case first > ' ' && first <= '~' && first != '\\':
			all = append(all, token{text: text})
		default:
			return nil, graph.Invalidf("the character %q can only be in a string, a comment or backticks", first)
		}
	}
	if len(all) == 0 {
		return nil, graph.Invalidf("the query is empty")
	}
	return all, nil
}
