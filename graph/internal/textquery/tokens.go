package textquery

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/internal/words"
)

type kind int

const (
	bare kind = iota
	quoted
	field
	opening
	closing
	minus
	and
	or
)

type token struct {
	kind kind
	text string
}

const quotes = `"“”„«»`

var (
	fieldPattern     = regexp.MustCompile(`^([A-Za-z]+):`)
	nearnessPattern  = regexp.MustCompile(`^(NEAR|AROUND|[wW])/\d+$|^(NEAR|AROUND)$|[~^]\d*$`)
	operators        = map[string]kind{"AND": and, "OR": or, "NOT": minus}
	foreignOperators = map[string]string{"|": "OR", "||": "OR", "&&": "AND", "!": "-"}
)

func tokenize(text string) (tokens []token, err error) {
	for rest := strings.TrimSpace(text); rest != "" && err == nil; rest = strings.TrimSpace(rest) {
		var found []token
		found, rest, err = next(rest)
		tokens = append(tokens, found...)
	}
	return tokens, err
}

func isQuote(r rune) bool { return strings.ContainsRune(quotes, r) }

// next reads the token that starts a text. Punctuation alone gives none.
func next(text string) (found []token, rest string, err error) {
	first := []rune(text[:min(len(text), 4)])[0]
	after := text[len(string(first)):]
	glued := after != "" && after == strings.TrimLeftFunc(after, unicode.IsSpace)
	switch {
	case first == '(':
		return []token{{kind: opening}}, after, nil
	case first == ')':
		return []token{{kind: closing}}, after, nil
	case isQuote(first):
		end := strings.IndexFunc(after, isQuote)
		if end < 0 {
			return nil, "", graph.Invalidf("the quotation mark before %q is never closed", after)
		}
		return []token{{quoted, after[:end]}}, string([]rune(after[end:])[1:]), nil
	case first == '-' && !glued:
		return nil, "", graph.Invalidf("a - stands alone; join it to the word to leave out, as in -Medicare, or remove it")
	case glued && strings.ContainsRune("-−–", first):
		return []token{{kind: minus}}, after, nil
	case glued && first == '!':
		return nil, "", graph.Invalidf("write - in place of !")
	}
	if name := fieldPattern.FindStringSubmatch(text); name != nil {
		rest, lower := text[len(name[0]):], strings.ToLower(name[1])
		if slices.Contains(fields, Field(lower)) {
			return []token{{field, lower}}, rest, nil
		}
		if rest != "" && rest[0] != ' ' {
			return nil, "", graph.Invalidf("%s is not a field; use title:, outlet:, date: or entity:, or put the words in quotation marks", name[0])
		}
	}
	end := strings.IndexFunc(text+" ", func(r rune) bool { return unicode.IsSpace(r) || isQuote(r) || r == '(' || r == ')' })
	found, err = wordToken(text[:end])
	return found, text[end:], err
}

func wordToken(word string) ([]token, error) {
	operator, isOperator := operators[word]
	switch {
	case isOperator:
		return []token{{operator, word}}, nil
	case foreignOperators[word] != "":
		return nil, graph.Invalidf("write %s in place of %s", foreignOperators[word], word)
	case strings.Contains(word, "|"):
		return nil, graph.Invalidf("write OR in place of the | in %q", word)
	case nearnessPattern.MatchString(word):
		return nil, graph.Invalidf("%q: there is no search by nearness, likeness or weight; use a phrase in quotation marks, or a word that ends in *", word)
	case words.Split(word) == nil && !strings.Contains(word, "*"):
		return nil, nil
	}
	return []token{{bare, word}}, nil
}
