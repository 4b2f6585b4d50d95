package storetest

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"hearsay/graph"
)

var claimPattern = regexp.MustCompile(`^(.+?/[POLG]) ([A-Z_]+)(?::([a-z-]+))? (case|.+?/[POLG])(?: \$([\d.]+))?(?: ([\d.]+)%)?(?: over "(.+)")?( formerly)?(?: (stated|reported|alleged|denied))?(?: by (.+?/[POLG]))?(?: told (.+?/O))?(?: on ([\d-]+))?(?: @([\d.]+))?$`)

var typeLetters = map[byte]graph.EntityType{'P': graph.Person, 'O': graph.Organization, 'L': graph.Place, 'G': graph.Group}

// The parts of a line that claimPattern finds.
const (
	subjectPart = 1 + iota
	predicatePart
	actPart
	objectPart
	amountPart
	sharePart
	matterPart
	formerPart
	stancePart
	sourcePart
	outletPart
	datePart
	confidencePart
)

// Article writes a reading with a sentence for each line. A line is plain text, or a claim:
//
//	Norvik/O FUNDS Harbour Party/O [denied] [by Ana Ruiz/P] [told Reuters/O] [on 2012-01-11] [@0.4]
//	Norvik/O FUNDS:bribed Ana Ruiz/P [$5000] [19.5%] [over "a port licence"] [formerly] [denied] ...
//	Ana Ruiz/P INVOLVED_IN:charged case [over "wire fraud"] ...
//
// A name ends in its type: P, O, L for a place, or G. "Norvik Shipping=Norvik/O" gives
// an alias. A dated killing, attack or arrest comes with its Event.
func Article(name string, lines ...string) graph.Reading {
	w := &writer{Reading: graph.Reading{Document: graph.Document{Name: name}, Model: "test"}}
	w.write("Report " + name + ".")
	for _, line := range lines {
		w.write(" ")
		if parts := claimPattern.FindStringSubmatch(line); parts != nil {
			w.claim(parts)
		} else {
			w.write(line)
		}
	}
	w.ID = graph.DocumentID(w.Text)
	return w.Reading
}

type writer struct {
	graph.Reading
	length int
}

func (w *writer) write(text string) {
	w.Text += text
	w.length += utf8.RuneCountInString(text)
}

func (w *writer) entity(entity graph.ReadingEntity) string {
	i := slices.IndexFunc(w.Entities, func(e graph.ReadingEntity) bool {
		return e.Name == entity.Name && e.Type == entity.Type && e.Date == entity.Date
	})
	if i < 0 {
		i, entity.ID = len(w.Entities), "e"+strconv.Itoa(len(w.Entities)+1)
		w.Entities = append(w.Entities, entity)
	}
	return w.Entities[i].ID
}

// mention writes a name and its aliases, and returns its entity's id and name.
func (w *writer) mention(typed string) (id, name string) {
	kind, texts := typeLetters[typed[len(typed)-1]], strings.Split(typed[:len(typed)-2], "=")
	id = w.entity(graph.ReadingEntity{Type: kind, Name: texts[0]})
	for i, text := range texts {
		if i > 0 {
			w.write(", or ")
		}
		mention := graph.Mention{Start: w.length, Type: kind, Kind: graph.NameMention, Entity: id}
		if w.write(text); kind == graph.Group {
			mention.Kind = graph.ReferenceMention
		}
		mention.End = w.length
		w.Mentions = append(w.Mentions, mention)
	}
	return id, texts[0]
}

func number(text string) float64 {
	value, _ := strconv.ParseFloat(text, 64) // the pattern has checked it, and an empty text is 0
	return value
}

func (w *writer) claim(parts []string) {
	predicate, stance := graph.Predicate(parts[predicatePart]), graph.Stance(parts[stancePart])
	source, outlet, date := parts[sourcePart], parts[outletPart], parts[datePart]
	claim := graph.Claim{
		Predicate: predicate, Stance: cmp.Or(stance, graph.Stated), Date: date, Former: parts[formerPart] != "",
		Confidence: number(cmp.Or(parts[confidencePart], "0.95")), Start: w.length,
		Details: graph.Details{Act: graph.Act(parts[actPart]), Share: number(parts[sharePart]), Matter: parts[matterPart]},
	}
	var party, victim string
	claim.Subject, party = w.mention(parts[subjectPart])
	act, _ := predicate.Act(claim.Act)
	w.write(" " + map[graph.Stance]string{graph.Alleged: "allegedly ", graph.Denied: "never "}[stance] + cmp.Or(act.Verb, predicate.Phrase()))
	if parts[objectPart] == "case" {
		claim.Object, claim.Role = w.entity(graph.ReadingEntity{Type: graph.Event, Name: "Case against " + party, Kind: graph.Case}), graph.Accused
	} else {
		w.write(" ")
		claim.Object, victim = w.mention(parts[objectPart])
	}
	if sum := parts[amountPart]; sum != "" {
		claim.Amount = graph.Amount{Value: number(sum), Currency: "USD", Text: "$" + sum}
		w.write(" $" + sum)
	}
	if claim.Matter != "" {
		w.write(" " + cmp.Or(act.Matter, "over") + " " + claim.Matter)
	}
	if source != "" {
		w.write(", ")
		id, _ := w.mention(source)
		claim.Source, claim.Stance = &id, cmp.Or(stance, graph.Reported)
		if outlet == "" {
			w.write(" said")
		}
	}
	if outlet != "" {
		w.write(" told ")
		w.mention(outlet)
	}
	w.write(".")
	claim.End = w.length
	w.Claims = append(w.Claims, claim)
	if form := predicate.Definition().Event; form.Object == graph.Victim && date != "" {
		event := w.entity(graph.ReadingEntity{Type: graph.Event, Name: strings.ToUpper(string(form.Kind[:1])) + string(form.Kind[1:]) + " of " + victim, Kind: form.Kind, Date: date})
		claim.Details = graph.Details{}
		perpetrator, harmed := claim, claim
		perpetrator.Predicate, perpetrator.Object, perpetrator.Role = graph.InvolvedIn, event, graph.Perpetrator
		harmed.Subject, harmed.Predicate, harmed.Object, harmed.Role = claim.Object, graph.InvolvedIn, event, graph.Victim
		harmed.Stance, harmed.Source = graph.Stated, nil
		w.Claims = append(w.Claims, perpetrator, harmed)
	}
}
