package provenance

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"

	"hearsay/graph"
	"hearsay/graph/internal/words"
)

// The words around an outlet's name that credit it, matched on plain words with single spaces.
var (
	creditBefore = regexp.MustCompile(`\b(told|tells?|telling|according to|reports?|reported|writes|(interviews?|interviewed|reported|quoted|cited|seen|obtained|published|claimed|investigation|report|story|article) (with|by|in|on|from)|(spoke|spoken|speaking|talking|confirmed|said|statement) (to|with|on)|citing|quoting)( \S+){0,3}$`)
	creditAfter  = regexp.MustCompile(`^(\S+ ){0,3}(report(s|ed|ing)?|said|says|wrote|writes|quot(ed|es|ing)|cit(ed|es|ing)|revealed|learn(ed|t)|understands|confirmed|found|claim(s|ed)|investigation|story|article|interview)\b`)
	spokenBefore = regexp.MustCompile(`\b(told|tells?|telling|(spoke|spoken|speaking|talking|confirmed|said) (to|with)|interview with)( \S+){0,3}$`)
	// An outlet that we do not know shows itself by reporting what is not its own results.
	reportsAfter = regexp.MustCompile(`^(news agency |newspaper |website |(has |first |had )?(reported|reports)( that| on \w+day|$))`)
)

// Distances in code points.
const (
	longestSentence = 400
	// sameReport is how soon after a credit's sentence a claim must start to carry that report on.
	sameReport = 100
	// opening is the part of an article that has its byline, and says whose story it is.
	opening = 400
)

// credit is a place where a text credits an outlet.
type credit struct {
	outlet   string
	at       int
	sentence graph.Span
}

// Credits returns, for each claim of a reading, the outlet that it is credited
// to, or "". An outlet is credited when it is the source, when the sentence
// credits it, or when the article has the claim's source speaking to it. An
// assertion with no named source also takes the credit of a claim about the same
// two entities and, if it is hearsay, that of the sentence before or of the opening.
func Credits(reading graph.Reading) []string {
	a := newArticle(reading)
	all, byPair := make([]string, len(reading.Claims)), map[[2]string]string{}
	pair := func(c graph.Claim) [2]string { return [2]string{min(c.Subject, c.Object), max(c.Subject, c.Object)} }
	for i, claim := range reading.Claims {
		if all[i] = a.creditFor(claim); claim.Stance != graph.Denied {
			byPair[pair(claim)] = cmp.Or(byPair[pair(claim)], all[i])
		}
	}
	own := OutletKey(Outlet(reading.Document))
	for i, claim := range reading.Claims {
		if unnamed := claim.Source == nil || a.entities[*claim.Source].Type == graph.Group; unnamed && claim.Stance != graph.Denied {
			all[i] = cmp.Or(all[i], byPair[pair(claim)], a.carriedOn(claim))
		}
		if all[i] != "" && OutletKey(all[i]) == own {
			all[i] = ""
		}
	}
	return all
}

type article struct {
	text     []rune
	entities map[string]graph.ReadingEntity
	outlets  map[string]bool
	credits  []credit // in the text's order
	// spokeTo maps a speaker's key to an outlet's name.
	spokeTo map[string]string
}

func newArticle(reading graph.Reading) *article {
	a := &article{text: []rune(reading.Text), entities: map[string]graph.ReadingEntity{}, outlets: map[string]bool{}, spokeTo: map[string]string{}}
	for _, entity := range reading.Entities {
		a.entities[entity.ID] = entity
		a.outlets[entity.ID] = entity.Type == graph.Organization && IsOutlet(entity.Name)
	}
	for _, claim := range reading.Claims {
		if claim.Predicate == graph.SpokeTo && claim.Stance != graph.Denied && claim.Confidence >= graph.DefaultConfidence {
			a.outlets[claim.Object] = true
			a.noteSpeaker(claim.Subject, a.entities[claim.Object].Name)
		}
	}
	mentions := slices.SortedStableFunc(slices.Values(reading.Mentions), func(x, y graph.Mention) int { return x.Start - y.Start })
	for _, mention := range mentions {
		a.findCredit(mention, mentions)
	}
	for _, claim := range reading.Claims {
		if outlet := a.creditIn(claim); outlet != "" && claim.Source != nil {
			a.noteSpeaker(*claim.Source, outlet)
		}
	}
	return a
}

func (a *article) findCredit(mention graph.Mention, all []graph.Mention) {
	if a.entities[mention.Entity].Type != graph.Organization {
		return
	}
	sentence := a.sentenceAround(mention)
	after := strings.Join(words.Split(string(a.text[mention.End:min(sentence.End, mention.End+60)])), " ")
	if !a.outlets[mention.Entity] && !reportsAfter.MatchString(after) {
		return
	}
	before := strings.Join(words.Split(string(a.text[max(sentence.Start, mention.Start-60):mention.Start])), " ")
	if reportsAfter.MatchString(after) || creditBefore.MatchString(before) || creditAfter.MatchString(after) {
		a.outlets[mention.Entity] = true
		a.credits = append(a.credits, credit{a.entities[mention.Entity].Name, mention.Start, sentence})
		if speaker := a.speakerBefore(mention, sentence, all); speaker != "" && spokenBefore.MatchString(before) {
			a.noteSpeaker(speaker, a.entities[mention.Entity].Name)
		}
	}
}

// speakerBefore returns the first person or group in the sentence, after any quotation. The mentions are in the text's order.
func (a *article) speakerBefore(outlet graph.Mention, sentence graph.Span, mentions []graph.Mention) string {
	start := outlet.Start
	for start > sentence.Start && !strings.ContainsRune(`"”`, a.text[start-1]) {
		start--
	}
	for _, m := range mentions[sort.Search(len(mentions), func(i int) bool { return mentions[i].Start >= start }):] {
		if m.Start >= outlet.Start {
			break
		}
		if kind := a.entities[m.Entity].Type; kind == graph.Person || kind == graph.Group {
			return m.Entity
		}
	}
	return ""
}

// sentenceAround is rough: it only has to keep a credit from reaching into the next sentence.
func (a *article) sentenceAround(mention graph.Mention) graph.Span {
	ends := func(i int) bool {
		return a.text[i] == '\n' || strings.ContainsRune(".!?", a.text[i]) && (i+1 == len(a.text) || !unicode.IsLetter(a.text[i+1])) &&
			(i < 2 || a.text[i-2] != '.')
	}
	span := graph.Span{Start: mention.Start, End: mention.End}
	for span.Start > max(0, mention.Start-longestSentence) && !ends(span.Start-1) {
		span.Start--
	}
	for span.End < min(len(a.text), mention.End+longestSentence) && !ends(span.End) {
		span.End++
	}
	return span
}

// speakerKey takes unnamed people by their last word, as "two senior officials" come back as "the officials".
func (a *article) speakerKey(id string) string {
	if parts := words.Split(a.entities[id].Name); a.entities[id].Type == graph.Group && len(parts) > 0 {
		return "\x00" + parts[len(parts)-1]
	}
	return id
}

func (a *article) noteSpeaker(id, outlet string) {
	for _, key := range []string{id, a.speakerKey(id)} {
		if a.spokeTo[key] == "" {
			a.spokeTo[key] = outlet
		}
	}
}

func (a *article) firstCreditFrom(offset int) int {
	return sort.Search(len(a.credits), func(i int) bool { return a.credits[i].at >= offset })
}

// creditIn returns the outlet that the claim's own quote credits.
func (a *article) creditIn(claim graph.Claim) string {
	if i := a.firstCreditFrom(claim.Start); i < len(a.credits) && a.credits[i].at < claim.End {
		return a.credits[i].outlet
	}
	return ""
}

func (a *article) creditFor(claim graph.Claim) string {
	if claim.Source != nil && a.outlets[*claim.Source] {
		return a.entities[*claim.Source].Name
	}
	if outlet := a.creditIn(claim); outlet != "" {
		return outlet
	}
	if claim.Source == nil {
		return ""
	}
	return cmp.Or(a.spokeTo[*claim.Source], a.spokeTo[a.speakerKey(*claim.Source)])
}

// carriedOn returns the outlet whose report a piece of hearsay continues.
func (a *article) carriedOn(claim graph.Claim) string {
	switch last := a.firstCreditFrom(claim.Start) - 1; {
	case claim.Stance == graph.Stated || len(a.credits) == 0:
	case last >= 0 && claim.Start-a.credits[last].sentence.End <= sameReport:
		return a.credits[last].outlet
	case a.credits[0].at < opening && last <= 0:
		return a.credits[0].outlet
	}
	return ""
}
