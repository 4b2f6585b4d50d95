package screening

import (
	"cmp"
	"slices"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/blocking"
	"hearsay/graph/internal/decisions"
	"hearsay/graph/internal/listed"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/namescore"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/totals"
	"hearsay/graph/names"
)

const (
	// mostMatches is how many an entity shows at once. As the analyst rules them out, the next come up.
	mostMatches = 20
	// describingNames is how many of an entity's most used names give its spellings and countries.
	describingNames = 10
)

// Screener brings entities' matches up to date, within one transaction.
type Screener struct {
	*records.Writer
	Profiles *blocking.Cache
	Log      *decisions.Log
}

// Screen scores some entities against all the lists, and stores what changed.
func (s Screener) Screen(ids []string) error {
	entities, err := s.EntitiesByID(ids)
	if err != nil {
		return err
	}
	parties, err := s.describe(entities)
	if err != nil {
		return err
	}
	rowsOf, err := s.lookUp(parties)
	if err != nil {
		return err
	}
	marked, err := records.Listed.Load(s.Reader, ids)
	if err != nil {
		return err
	}
	born := bornIn{}
	for _, id := range ids {
		entity := entities[id]
		matches, err := s.score(entity, parties[id], rowsOf[id], born)
		if err != nil {
			return err
		}
		if !slices.Equal(matches, entity.Matches) {
			entity.Matches = matches
			s.Pending.Entities = append(s.Pending.Entities, entity)
		}
		switch on := entity.Documents > 0 && !entity.Hidden && len(matches)+len(entity.Records) > 0; {
		case on && marked[id] == nil:
			records.Listed.Put(s.Writer, id, id)
		case !on && marked[id] != nil:
			records.Listed.Drop(s.Writer, id)
		}
	}
	return s.Flush()
}

// describe says what the articles know of those entities that can be on a list.
func (s Screener) describe(entities map[string]graph.Entity) (map[string]namescore.Party, error) {
	namesOf := map[string][]string{}
	var all []string
	for id, e := range entities {
		if e.Documents > 0 && e.Type.Named() && !e.Hidden && e.Kind != graph.CountryKind {
			used := totals.MostUsed(totals.Uses(e))
			namesOf[id] = used[:min(len(used), describingNames)]
			all = append(all, namesOf[id]...)
		}
	}
	profiles, err := s.Profiles.Load(s.Reader, all)
	parties := make(map[string]namescore.Party, len(namesOf))
	for id, used := range namesOf {
		e := entities[id]
		party := namescore.Party{Type: e.Type, Names: append([]string{e.Name}, e.Aliases...), Countries: e.Attributes()[graph.CountryAttribute]}
		for _, name := range used {
			if p := profiles[name]; p != nil && !listed.Is(p.Name) {
				party.Countries = append(party.Countries, identity.Countries(p.Name)...)
			}
		}
		parties[id] = party
	}
	return parties, err
}

// lookUp returns the rows to compare with each party.
func (s Screener) lookUp(parties map[string]namescore.Party) (map[string][]string, error) {
	probes, keys := map[string][]string{}, sets.Set{}
	for id, party := range parties {
		probes[id] = probesOf(party)
		keys.Add(probes[id]...)
	}
	postings, err := records.RowsByKey.Entries(s.Reader, sets.Sorted(keys))
	rowsByKey, rowsOf := map[string][]string{}, map[string][]string{}
	for _, posting := range postings {
		rowsByKey[posting.Group] = append(rowsByKey[posting.Group], posting.Member)
	}
	for id := range parties {
		rowsOf[id] = candidates(probes[id], rowsByKey)
	}
	return rowsOf, err
}

func (s Screener) score(entity graph.Entity, party namescore.Party, ids []string, born bornIn) (matches []graph.Match, err error) {
	own := sets.Of(lists.Map(entity.Records, func(record graph.Listing) string { return record.Document })...)
	ids = lists.Filter(ids, func(id string) bool { return !own[id] })
	rows, err := records.Rows.Load(s.Reader, ids)
	if err != nil {
		return nil, err
	}
	aged, sought := entity.Type != graph.Person, namescore.Prepare(party)
	for _, id := range sets.Sorted(rows) {
		record := rows[id].Record
		other := partyOf(record)
		verdict := sought.Compare(other)
		if !verdict.InReach() || byChance(verdict, party, other) {
			continue
		}
		// Ages cost a look at the articles, so they wait for a name that is close.
		if !aged && len(other.BirthYears) > 0 {
			if party.BirthYears, err = s.birthYears(entity, born); err != nil {
				return nil, err
			}
			aged = true
		}
		if verdict = namescore.Weigh(verdict, party, other); verdict.Score < namescore.Threshold {
			continue
		}
		barred, err := s.ruledOut(entity.ID, id)
		if err != nil {
			return nil, err
		}
		if !barred {
			matches = append(matches, graph.Match{
				List: rows[id].List, ID: record.ID, Name: record.Name, Entity: listed.Name(id, record).ID(), Score: verdict.Score, Reason: verdict.Reason,
			})
		}
	}
	slices.SortStableFunc(matches, func(a, b graph.Match) int { return cmp.Compare(b.Score, a.Score) })
	return matches[:min(len(matches), mostMatches)], nil
}

// shortWord is the length up to which one word is like something on any long list.
const shortWord = 5

// byChance reports whether a verdict rests on an alias, and on a single word that is short and only alike or else is of another type.
// Among thousands of aliases, some always spell an agency's initials, and some ship bears a defendant's surname.
func byChance(verdict namescore.Match, news, record namescore.Party) bool {
	if verdict.Name == news.Names[0] && verdict.Listed == record.Names[0] {
		return false
	}
	a, b := names.Words(verdict.Name), names.Words(verdict.Listed)
	short := func(words []string) bool { return len(words) == 1 && len([]rune(words[0])) <= shortWord }
	return (short(a) || short(b)) && !slices.Equal(a, b) || len(a) == 1 && record.Type != "" && record.Type != news.Type
}

// ruledOut reports whether a decision keeps an entity apart from a row's record, under any name that the record has had.
func (s Screener) ruledOut(entity, row string) (bool, error) {
	var others []string
	for _, name := range s.Log.ByScope[row] {
		for _, constraint := range s.Log.ByName[name.ID()] {
			for side, ids := range constraint.Apart {
				if slices.Contains(ids, name.ID()) {
					others = append(others, constraint.Apart[1-side]...)
				}
			}
		}
	}
	stored, err := records.Names.Load(s.Reader, others)
	for _, name := range stored {
		if name.Entity == entity {
			return true, err
		}
	}
	return false, err
}
