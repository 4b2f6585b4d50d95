package screening

import (
	"regexp"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/records"
)

// articlesForAge is how many of a person's latest articles are searched for their age.
const articlesForAge = 5

var (
	ageAfter  = regexp.MustCompile(`^(?:, (?:aged? )?(\d\d)(?:,|\.(?:\s|$))| \((\d\d)\)|, an? (\d\d)-year-old)`)
	ageBefore = regexp.MustCompile(`\b(\d\d)-year-old $`)
	bornAfter = regexp.MustCompile(`^(?:,| \(|, who was| was) ?born [\p{L}\d ,]{0,30}?\b((?:19|20)\d\d)\b`)
)

// bornIn holds the birth years that each article gives, by article and then by entity. Several entities often share an article.
type bornIn map[string]map[string][]int

// birthYears gathers those that the articles give a person, or imply by an age.
func (s Screener) birthYears(entity graph.Entity, known bornIn) ([]int, error) {
	years := partyOf(&graph.ListRecord{Attributes: entity.Attributes()}).BirthYears
	page, err := s.DocumentPage(entity.ID, records.Page{Limit: articlesForAge})
	if err != nil {
		return nil, err
	}
	err = s.readAges(lists.Filter(page.Items, func(id string) bool { return known[id] == nil }), known)
	for _, id := range page.Items {
		years = append(years, known[id][entity.ID]...)
	}
	slices.Sort(years)
	return slices.Compact(years), err
}

// readAges annotates only the articles that give an age, since that is costly and few do.
func (s Screener) readAges(ids []string, known bornIn) error {
	readings, err := s.ReadingsByID(ids)
	if err != nil {
		return err
	}
	for _, id := range ids {
		known[id] = map[string][]int{}
	}
	ids = lists.Filter(ids, func(id string) bool { return givesAnAge(readings[id]) })
	documents, err := annotation.Load(s.Reader, s.Log, ids)
	if err != nil {
		return err
	}
	projections, err := records.Projections.Load(s.Reader, ids)
	for id, document := range documents {
		entities := document.EntitiesIn(maybe.Value(projections[id]))
		for _, mention := range document.Mentions {
			born, age := ageBeside(document.Runes, mention)
			if age > 0 && document.Date != "" {
				born = number(document.Date[:len("2006")]) - age
			}
			if entity := entities[mention.Entity]; born > 0 {
				known[id][entity] = append(known[id][entity], born)
			}
		}
	}
	return err
}

func givesAnAge(reading graph.Reading) bool {
	text := []rune(reading.Text)
	return slices.ContainsFunc(reading.Mentions, func(m graph.Mention) bool {
		born, age := ageBeside(text, m)
		return born+age > 0
	})
}

// ageBeside gives the birth year or else the age that the words beside a name give, if any.
func ageBeside(text []rune, m graph.Mention) (born, age int) {
	if m.Kind != graph.NameMention {
		return 0, 0
	}
	const reach = 60
	before, after := string(text[max(0, m.Start-reach):m.Start]), string(text[m.End:min(len(text), m.End+reach)])
	if found := bornAfter.FindStringSubmatch(after); found != nil {
		return number(found[1]), 0
	}
	found := ageAfter.FindStringSubmatch(after)
	if found == nil && strings.HasSuffix(before, "-old ") {
		found = ageBefore.FindStringSubmatch(before)
	}
	if found == nil {
		return 0, 0
	}
	return 0, number(slices.Max(found[1:]))
}
