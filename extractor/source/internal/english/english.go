// Package english tells whether a text is in some other language. It wants
// evidence against English, so a short sentence or a list of names passes.
package english

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

//go:embed words.txt
var wordLists string

const (
	english = "English"
	// sampleSize bounds the work: the language shows long before.
	sampleSize = 32 << 10
)

// languages maps a common word to the languages that have it.
var languages = sync.OnceValue(func() map[string][]string {
	index := map[string][]string{}
	for line := range strings.Lines(wordLists) {
		if language, list, found := strings.Cut(line, ":"); found && language[0] != '#' {
			for word := range strings.FieldsSeq(list) {
				index[word] = append(index[word], language)
			}
		}
	}
	return index
})

// Check returns an error that names the language if the text is not English.
func Check(text string) error {
	text = text[:min(len(text), sampleSize)]
	e := gather(text)
	own := e.hits[english]
	rival := ""
	for language, hits := range e.hits {
		if best := e.hits[rival]; language != english && (hits > best || hits == best && language < rival) {
			rival = language
		}
	}
	switch {
	case e.otherLetters > 2*e.asciiLetters && e.otherLetters > 40*own:
		return errors.New("not English (another script)")
	case e.hits[rival] >= 2 && e.hits[rival] > 2*own && 10*e.hits[rival] > e.small:
		return fmt.Errorf("not English (it looks like %s)", rival)
	case len(e.distinct) >= 25 && 14*(own+e.inflected)+7*e.shared < e.small:
		return errors.New("not English")
	}
	return nil
}

type evidence struct {
	asciiLetters, otherLetters int
	// small counts the words that start in lower case, and so are not names.
	small int
	// inflected counts English endings, and shared the words that English has in common with another language.
	inflected, shared int
	distinct          map[string]bool
	hits              map[string]int
}

func gather(text string) evidence {
	e := evidence{distinct: map[string]bool{}, hits: map[string]int{}}
	for _, r := range text {
		if unicode.IsLetter(r) {
			if r < utf8.RuneSelf {
				e.asciiLetters++
			} else {
				e.otherLetters++
			}
		}
	}
	if !strings.ContainsFunc(text, unicode.IsLower) && len(text) > 200 {
		text = strings.ToLower(text)
	}
	words := strings.FieldsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsMark(r) && !strings.ContainsRune("-'’\u00ad", r)
	})
	for i, word := range words {
		known := languages()[strings.ToLower(word)]
		isEnglish := len(known) > 0 && known[0] == english
		if isEnglish && len(known) == 1 {
			e.hits[english]++
		} else if isEnglish {
			e.shared++
		}
		if !isSmall(word) {
			continue
		}
		e.small++
		e.distinct[word] = true
		if len(word) > 4 && (strings.HasSuffix(word, "ed") || strings.HasSuffix(word, "ing") || strings.HasSuffix(word, "ly")) {
			e.inflected++
		}
		if !isEnglish && !withinName(words, i) {
			for _, language := range known {
				e.hits[language]++
			}
		}
	}
	return e
}

func isSmall(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first)
}

// withinName reports whether a word is a particle, as in "Ana de la Cruz".
func withinName(words []string, i int) bool {
	inside := func(step int) bool {
		for j := i + step; j >= 0 && j < len(words) && j != i+3*step; j += step {
			if !isSmall(words[j]) {
				return true
			}
			if len(words[j]) > 3 || languages()[words[j]] == nil {
				break
			}
		}
		return false
	}
	return len(words[i]) <= 5 && inside(-1) && inside(1)
}
