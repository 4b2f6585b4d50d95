//go:build unix

package benchmark

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"regexp"
	"slices"

	"hearsay/graph"
)

// recurring is the least number of articles that have a name, for it to stay the same in every round.
const recurring = 3

var (
	capitalised = regexp.MustCompile(`\b[A-Z][A-Za-z]{2,}\b`)
	plain       = regexp.MustCompile(`\b[a-z]{3,}\b`)
)

// retelling grows an archive of any size from real readings, by telling them again round after round. In each, the rare
// names are spelt otherwise, and so are enough other words for the text to be no copy. No word changes its length.
type retelling struct {
	originals []graph.Reading
	// articlesWith counts the articles that have a name, or a word in a name.
	articlesWith map[string]int
}

func newRetelling(originals []graph.Reading) retelling {
	r := retelling{originals, map[string]int{}}
	for _, reading := range originals {
		var all []string
		for _, entity := range reading.Entities {
			all = append(append(all, entity.Name), capitalised.FindAllString(entity.Name, -1)...)
		}
		for _, name := range slices.Compact(slices.Sorted(slices.Values(all))) {
			r.articlesWith[name]++
		}
	}
	return r
}

// rareWords gives the rarest word of each rare name in a reading.
func (r retelling) rareWords(reading graph.Reading) map[string]bool {
	rare := map[string]bool{}
	for _, entity := range reading.Entities {
		words := capitalised.FindAllString(entity.Name, -1)
		if words != nil && r.articlesWith[entity.Name] < recurring && entity.Type != graph.Group && entity.Type != graph.Event {
			rare[slices.MinFunc(words, func(a, b string) int { return cmp.Compare(r.articlesWith[a], r.articlesWith[b]) })] = true
		}
	}
	for _, entity := range reading.Entities {
		if r.articlesWith[entity.Name] >= recurring {
			for _, word := range capitalised.FindAllString(entity.Name, -1) {
				delete(rare, word)
			}
		}
	}
	return rare
}

func (r retelling) reading(i int) graph.Reading {
	round, reading := i/len(r.originals), r.originals[i%len(r.originals)]
	if round == 0 {
		return reading
	}
	rare := r.rareWords(reading)
	rename := func(text string) string {
		return capitalised.ReplaceAllStringFunc(text, func(word string) string {
			if rare[word] {
				return respell(word, round)
			}
			return word
		})
	}
	reading.Entities = slices.Clone(reading.Entities)
	for i := range reading.Entities {
		reading.Entities[i].Name = rename(reading.Entities[i].Name)
	}
	original := []rune(rename(reading.Text))
	text := []rune(plain.ReplaceAllStringFunc(string(original), func(word string) string {
		if other := respell(word, round); other[0]%2 == 0 {
			return other
		}
		return word
	}))
	for _, mention := range reading.Mentions {
		copy(text[mention.Start:mention.End], original[mention.Start:])
	}
	reading.Text, reading.Title, reading.Name = string(text), rename(reading.Title), respell(reading.Name, round)
	return reading
}

// respell changes the letters of a word, in the same way wherever a round has it.
func respell(word string, round int) string {
	random := rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(word))), uint64(max(0, round))))
	letters := []byte(word)
	for i, letter := range letters {
		choice := []string{"bcdfghklmnprstvz", "aeiou"}[i%2]
		if other := choice[random.IntN(len(choice))]; 'a' <= letter && letter <= 'z' {
			letters[i] = other
		} else if 'A' <= letter && letter <= 'Z' {
			letters[i] = other - 'a' + 'A'
		}
	}
	return string(letters)
}
