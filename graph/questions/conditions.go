package questions

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
)

// recognizer gives the length of the condition that starts at an index, or 0.
type recognizer func(items []item, index int) (length int, condition func(*Step))

// withConditions replaces each run of words that is a condition.
func withConditions(items []item, recognizers ...recognizer) []item {
	for _, recognize := range recognizers {
		for i := 0; i < len(items); i++ {
			if length, condition := recognize(items, i); length > 0 {
				items = slices.Replace(slices.Clone(items), i, i+length, item{text: textOf(items[i : i+length]), condition: condition})
			}
		}
	}
	return items
}

// matchWords matches a pattern that ends in a space against the words from an index on.
func matchWords(pattern *regexp.Regexp, items []item, index int) (length int, groups []string) {
	groups = pattern.FindStringSubmatch(strings.Join(lists.Map(items[index:], func(i item) string { return cmp.Or(strings.ReplaceAll(i.word, " ", "_"), "_") }), " ") + " ")
	if groups == nil {
		return 0, nil
	}
	return strings.Count(groups[0], " "), groups
}

const (
	monthWords = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	dayWords   = `\d\d?(?:st|nd|rd|th)?`
	dateWords  = `((?:(?:(?:the )?` + dayWords + ` (?:of )?)?` + monthWords + ` (?:` + dayWords + ` |of )?|the year )?(?:19|20)\d\d(?:-\d\d){0,2}|(?:this|last) year)`
)

var (
	rangePattern  = regexp.MustCompile(`^(?:between |from |in )?` + dateWords + `(?: and | to | until | through |-)` + dateWords + ` `)
	decadePattern = regexp.MustCompile(`^(?:in|during) the ((?:19|20)\d)0s `)
	datePattern   = regexp.MustCompile(`^(?:(in|on|during|back in|before|prior to|after|since|from|until|by|up to) )?` + dateWords + ` `)
	ordinal       = regexp.MustCompile(`(\d)(?:st|nd|rd|th)|of |the year |the |([a-z]{3})[a-z]*`)
)

// period gives the first day of a date, its layout, and its length as years, months and days.
func period(words string, now time.Time) (start time.Time, layout string, length [3]int) {
	if back, relative := map[string]int{"this year": 0, "last year": 1}[words]; relative {
		words = strconv.Itoa(now.Year() - back)
	}
	words = ordinal.ReplaceAllString(words, "$1$2")
	for precision, layouts := range [][]string{{"2006"}, {"2006-01", "Jan 2006"}, {time.DateOnly, "2 Jan 2006", "Jan 2 2006"}} {
		for _, written := range layouts {
			if start, err := time.Parse(written, words); err == nil {
				length[precision] = 1
				return start, layouts[0], length
			}
		}
	}
	return start, "", length
}

func dates(now time.Time) recognizer {
	// shifted is the date so many of its own lengths later, or empty for one that the calendar lacks.
	shifted := func(words string, by int) string {
		start, layout, length := period(words, now)
		return start.AddDate(by*length[0], by*length[1], by*length[2]).Format(layout)
	}
	return func(items []item, index int) (int, func(*Step)) {
		var from, to string
		length, found := matchWords(rangePattern, items, index)
		if found != nil {
			from, to = shifted(found[1], 0), shifted(found[2], 0)
		} else if length, found = matchWords(decadePattern, items, index); found != nil {
			from, to = found[1]+"0", found[1]+"9"
		} else if length, found = matchWords(datePattern, items, index); found != nil {
			switch from, to = shifted(found[2], 0), shifted(found[2], 0); found[1] {
			case "before", "prior to":
				from, to = "", shifted(found[2], -1)
			case "after":
				from, to = shifted(found[2], 1), ""
			case "since", "from":
				to = ""
			case "until", "by", "up to":
				from = ""
			}
		}
		if from+to == "" {
			return 0, nil
		}
		return length, func(s *Step) { s.From, s.To = cmp.Or(from, s.From), cmp.Or(to, s.To) }
	}
}

var (
	amountPattern = regexp.MustCompile(`^(?:for |of |worth )?(?:(more than|over|above|exceeding|at least|less than|under|below|at most|up to) )?` +
		`([$€£]|usd |eur |gbp )?(\d[\d,]*(?:\.\d+)?|a|one) ?(k|m|bn|b|thousand|million|billion)?(?: (dollars?|euros?|pounds?|usd|eur|gbp))? (?:(or more|or less) )?`)
	scales     = map[string]float64{"": 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "b": 1e9, "bn": 1e9, "billion": 1e9}
	currencies = map[string]string{"$": "USD", "dollar": "USD", "usd": "USD", "€": "EUR", "euro": "EUR", "eur": "EUR", "£": "GBP", "pound": "GBP", "gbp": "GBP"}
)

func amounts(items []item, index int) (int, func(*Step)) {
	length, found := matchWords(amountPattern, items, index)
	if found == nil {
		return 0, nil
	}
	bound, scale, currency := found[1]+found[6], found[4], currencies[strings.TrimRight(cmp.Or(found[2], found[5]), "s ")]
	value, err := strconv.ParseFloat(strings.ReplaceAll(found[3], ",", ""), 64)
	if err != nil && len(scale) > 2 {
		value, err = 1, nil // "a million"
	}
	// "3M" and "7" alone may be names.
	if err != nil || currency == "" && len(scale) <= 2 && bound == "" && !strings.Contains(found[3], ",") {
		return 0, nil
	}
	value, _ = strconv.ParseFloat(fmt.Sprintf("%.2f", value*scales[scale]), 64)
	return length, func(s *Step) {
		switch s.Currency = currency; bound {
		case "more than", "over", "above", "exceeding":
			s.LeastAmount = value + 1
		case "at least", "or more":
			s.LeastAmount = value
		case "less than", "under", "below":
			s.MostAmount = value - 1
		case "at most", "up to", "or less":
			s.MostAmount = value
		default:
			s.LeastAmount, s.MostAmount = value, value
		}
	}
}

// legal reports whether a word tells of an accusation, a penalty or a step in a case.
func legal(i item) bool {
	l := vocabulary()
	senses := slices.Concat(l.verbs[i.lemma], l.deeds[i.lemma], l.verbs[bag([]string{"be", i.lemma})])
	return i.among("prison", "custody") || slices.ContainsFunc(senses, func(s sense) bool { return hasMatter(s.predicate) })
}

func hasMatter(p graph.Predicate) bool {
	return p == graph.Accuses || p == graph.InvolvedIn || p != "" && p.Definition().Family == graph.Legal
}

var (
	matterOpening = regexp.MustCompile(`^(?:(?:on|with|of|to) (?:charges|counts|suspicion|allegations) of|in connection with|in relation to|because of|with|of|for|over|to) `)
	matterClosing = regexp.MustCompile(`^(?:(?:on|with|of|to|over|in|for) )?(?:an? )?((?:[^_ ]+ ){1,3}?)(?:charges?|allegations?|investigations?|cases?|convictions?) `)
)

// matters finds the offence in "charged with wire fraud" and "faces bribery charges".
func matters(items []item, index int) (int, func(*Step)) {
	before := items[:index]
	matter := func(words []item) func(*Step) { return func(s *Step) { s.Matter = textOf(words) } }
	plain := func(i item) bool { return i.isWord() && !i.functional() || i.doubtful() }
	afterLegal := slices.ContainsFunc(before, legal)
	if length, found := matchWords(matterClosing, items, index); found != nil {
		words := items[index+length-1-strings.Count(found[1], " ") : index+length-1]
		noun := at(before, index-1).among("face", "under", "a") && len(words) == length-1
		if !slices.ContainsFunc(words, func(i item) bool { return !plain(i) || i.among("criminal", "legal", "civil", "court") }) {
			if noun {
				return length - 1, matter(words)
			} else if afterLegal && items[index].is("preposition") {
				return length, matter(words)
			}
		}
	}
	opening, _ := matchWords(matterOpening, items, index)
	admitted := at(before, index-1).among("admit") && !items[index].among("guilt")
	if opening == 0 && !admitted || !afterLegal || items[index].lemma == "to" && !at(before, index-1).among("guilty", "plead", "confess", "admit") {
		return 0, nil
	}
	end := index + opening
	if next := at(items, end+1); at(items, end).name != nil && end+1 < len(items) && plain(next) && !next.participle() && !legal(next) && items[index-1].participle() {
		end++ // "Medicare fraud"
	}
	for end < len(items) && (plain(items[end]) && (end == index+opening || !items[end].participle()) || items[end].among("a", "an", "the", "to", "of")) {
		end++
	}
	words := items[index+opening : end]
	if !slices.ContainsFunc(words, plain) || at(items, end).name != nil || words[len(words)-1].among("court", "prison", "jail", "charge", "wrongdoing") {
		return 0, nil
	}
	if len(words) == 1 && words[0].lemma != "" && strings.HasSuffix(words[0].word, "ing") && at(items, 0).among("who", "whom", "which", "what") && at(before, index-2).name != nil {
		return 0, nil // "Who is Norvik accused of bribing?"
	}
	return end - index, matter(words)
}

// times finds "former" and "still".
func times(items []item, index int) (int, func(*Step)) {
	for _, when := range []Time{Former, Current} {
		if lengths := vocabulary().lengths(string(when), items[index:]); lengths != nil {
			return lengths[0], func(s *Step) { s.Time = when }
		}
	}
	return 0, nil
}

// speakers finds "according to Holm", and the "Holm say" of "Who does Holm say Norvik paid?"
func speakers(items []item, index int) (int, func(*Step)) {
	rest := items[index:]
	if source := at(rest, 2).name; startsWith(rest, "according", "to") && source != nil {
		return 3, func(s *Step) { s.Source = source.end() }
	}
	if source := rest[0].name; source != nil && at(rest, 1).is("say") && len(rest) > 3 && !rest[2].among("about", "on", "of", "to", "against") {
		length := 2
		if rest[2].lemma == "that" {
			length++
		}
		return length, func(s *Step) { s.Source = source.end() }
	}
	return 0, nil
}
