package questions

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/wordforms"
)

var (
	//go:embed relations.txt
	relationsFile string
	//go:embed words.txt
	wordsFile string
)

// sense is one thing that a phrase can mean.
type sense struct {
	predicate graph.Predicate
	act       graph.Act
	post      string
	// side is the end that a verb's subject is, or that a noun names.
	side graph.End
}

func (s sense) step() Step { return Step{Predicate: s.predicate, Act: s.act, Post: s.post} }

// lexicon is the two files, with every word as its lemma.
type lexicon struct {
	lemmas map[string]string
	// classes has the phrases of each line of words.txt.
	classes map[string][][]string
	// members has each class with each of its single words.
	members map[[2]string]bool
	// verbs and deeds go by the bag of their words, since a question moves them about.
	// clipped has the verbs without their last preposition.
	verbs, clipped, deeds map[string][]sense
	roles                 map[string][]sense
	// posts gives a post's other names, and itself.
	posts map[string][]string
}

var vocabulary = sync.OnceValue(func() *lexicon {
	l := &lexicon{
		lemmas: map[string]string{}, classes: map[string][][]string{}, members: map[[2]string]bool{}, posts: map[string][]string{},
		verbs: map[string][]sense{}, clipped: map[string][]sense{}, deeds: map[string][]sense{}, roles: map[string][]sense{},
	}
	l.readLemmas()
	for _, line := range contentLines(wordsFile) {
		class, list, _ := strings.Cut(line, ": ")
		l.classes[class] = l.phrases(list)
		for _, phrase := range l.classes[class] {
			l.members[[2]string{class, strings.Join(phrase, " ")}] = true
		}
	}
	// An opening is matched once the fillers are gone.
	for _, wants := range allWanted {
		l.classes[string(wants)] = lists.Map(l.classes[string(wants)], func(phrase []string) []string {
			return lists.Filter(phrase, func(lemma string) bool { return !l.is("filler", lemma) })
		})
	}
	var senses []sense
	for _, line := range contentLines(relationsFile) {
		if kind, list, found := strings.Cut(line, ": "); found {
			l.readRelation(kind, list, senses)
		} else {
			senses = lists.Map(strings.Split(line, " / "), readHeading)
		}
	}
	return l
})

func contentLines(file string) []string {
	return lists.Filter(strings.Split(file, "\n"), func(line string) bool { return line != "" && line[0] != '#' })
}

// readLemmas gives each form of a listed word the shortest listed one as its lemma.
func (l *lexicon) readLemmas() {
	var listed []string
	for _, line := range contentLines(wordsFile + relationsFile) {
		class, list, _ := strings.Cut(line, ": ")
		for _, word := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(" ,|=", r) }) {
			switch class {
			case "be":
				l.lemmas[word] = "be"
			case "auxiliary":
				l.lemmas[word] = map[byte]string{'d': "do", 'h': "have"}[word[0]]
			case "filler", "grammar", "preposition", "negative", "future", "comparative":
				l.lemmas[word] = word
			default:
				listed = append(listed, word)
			}
		}
	}
	slices.SortStableFunc(listed, func(a, b string) int { return len(a) - len(b) })
	for _, word := range listed {
		if l.lemmas[word] != "" {
			continue
		}
		for _, form := range wordforms.Of(word) {
			if l.lemmas[form] == "" {
				l.lemmas[form] = word
			}
		}
	}
}

// phrases reads a list, with each choice of its words.
func (l *lexicon) phrases(list string) (all [][]string) {
	for phrase := range strings.SplitSeq(list, ",") {
		choices := [][]string{nil}
		for place := range strings.FieldsSeq(phrase) {
			var longer [][]string
			for word := range strings.SplitSeq(place, "|") {
				for _, start := range choices {
					longer = append(longer, append(slices.Clone(start), l.lemmas[word]))
				}
			}
			choices = longer
		}
		all = append(all, choices...)
	}
	return all
}

func readHeading(heading string) sense {
	s := sense{side: graph.SubjectEnd}
	if rest, swapped := strings.CutPrefix(heading, "~"); swapped {
		heading, s.side = rest, graph.ObjectEnd
	}
	heading, s.post, _ = strings.Cut(heading, "=")
	if predicate, act, _ := strings.Cut(heading, ":"); predicate != "ANY" {
		s.predicate, s.act = graph.Predicate(predicate), graph.Act(act)
	}
	return s
}

func (l *lexicon) readRelation(kind, list string, senses []sense) {
	if kind == "reverse" || kind == "object" {
		senses = lists.Map(senses, func(s sense) sense { s.side = opposite(s.side); return s })
	}
	if kind == "post" {
		for group := range strings.SplitSeq(list, ", ") {
			same := strings.Split(group, " = ")
			for _, post := range same {
				l.posts[post] = same
				l.addRole(l.phrases(post)[0], lists.Map(senses, func(s sense) sense { s.post = post; return s }))
			}
		}
		return
	}
	for _, phrase := range l.phrases(list) {
		switch kind {
		case "subject", "object":
			l.addRole(phrase, senses)
		case "deed":
			l.deeds[bag(phrase)] = append(l.deeds[bag(phrase)], senses...)
		default:
			l.addVerb(phrase, senses)
		}
	}
}

func (l *lexicon) addVerb(phrase []string, senses []sense) {
	l.verbs[bag(phrase)] = append(l.verbs[bag(phrase)], senses...)
	if last := len(phrase) - 1; last > 0 && l.is("preposition", phrase[last]) {
		l.clipped[bag(phrase[:last])] = append(l.clipped[bag(phrase[:last])], senses...)
	}
}

// addRole adds the noun as a verb too, for "Which firm is Ruiz the owner of?"
func (l *lexicon) addRole(phrase []string, senses []sense) {
	key := strings.Join(phrase, " ")
	l.roles[key] = append(l.roles[key], senses...)
	for _, preposition := range rolePrepositions {
		stated := bag(slices.Concat(phrase, []string{"be", preposition}))
		l.verbs[stated] = append(l.verbs[stated], senses...)
	}
}

var rolePrepositions = []string{"of", "at", "for", "in", "to"}

func bag(words []string) string { return strings.Join(slices.Sorted(slices.Values(words)), " ") }

func (l *lexicon) is(class, lemma string) bool { return l.members[[2]string{class, lemma}] }

// lengths lists the lengths of a class's phrases that start some items, the longest first.
func (l *lexicon) lengths(class string, items []item) (found []int) {
	for _, phrase := range l.classes[class] {
		if startsWith(items, phrase...) && !slices.Contains(found, len(phrase)) {
			found = append(found, len(phrase))
		}
	}
	slices.SortFunc(found, func(a, b int) int { return b - a })
	return found
}
