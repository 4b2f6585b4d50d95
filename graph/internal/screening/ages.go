package screening

import (
	"regexp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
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

// birthYears gathers those that the articles give a person, or imply by an age.
func (s Screener) birthYears(entity graph.Entity) (years []int, err error) {
	years = partyOf(&graph.ListRecord{Attributes: entity.Attributes()}).BirthYears
	page, err := s.DocumentPage(entity.ID, records.Page{Limit: articlesForAge})
	if err != nil {
		return nil, err
	}
	ids := page.Items
	documents, err := annotation.Load(s.Reader, s.Log, ids)
	if err != nil {
		return nil, err
	}
	projections, err := records.Projections.Load(s.Reader, ids)
	for id, document := range documents {
		entities := document.EntitiesIn(maybe.Value(projections[id]))
		for _, mention := range document.Mentions {
			if entities[mention.Entity] != entity.ID || mention.Kind != graph.NameMention {
				continue
			}
			if year := birthYear(document, mention); year > 0 {
				years = append(years, year)
			}
		}
	}
	slices.Sort(years)
	return slices.Compact(years), err
}

// birthYear is 0 when the words beside a name give none.
func birthYear(document *annotation.Document, m graph.Mention) int {
	const reach = 60
	before, after := string(document.Runes[max(0, m.Start-reach):m.Start]), string(document.Runes[m.End:min(len(document.Runes), m.End+reach)])
	if found := bornAfter.FindStringSubmatch(after); found != nil {
		return number(found[1])
	}
	found := ageAfter.FindStringSubmatch(after)
	if found == nil {
		found = ageBefore.FindStringSubmatch(before)
	}
	if found == nil || document.Date == "" {
		return 0
	}
	return number(document.Date[:len("2006")]) - number(slices.Max(found[1:]))
}
