package provenance

import (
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
	// An outlet that we do not know shows itself by reporting what is not its own results.
	reportsAfter = regexp.MustCompile(`^(news agency |newspaper |website |(has |first |had )?(reported|reports)( that| on \w+day|$))`)
)

// longestSentence bounds the search for a sentence's ends. A claim with no named source
// inherits a credit whose sentence ends within sameReport code points before it.
const (
	longestSentence = 400
	sameReport      = 100
)

// credit is a place where a text credits an outlet.
type credit struct {
	outlet   string
	at       int
	sentence graph.Span
}

// Credits returns, for each claim of a reading, the outlet that it is credited
// to, or "". An outlet is credited when it is the source, when the sentence
// credits it, or when the article has the claim's source speaking to it.
func Credits(reading graph.Reading) []string {
	a := newArticle(reading)
	own := OutletKey(reading.Outlet)
	all := make([]string, len(reading.Claims))
	for i, claim := range reading.Claims {
		if outlet := a.creditFor(claim); outlet != "" && OutletKey(outlet) != own {
			all[i] = outlet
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
	for _, mention := range reading.Mentions {
		a.findCredit(mention)
	}
	slices.SortStableFunc(a.credits, func(x, y credit) int { return x.at - y.at })
	for _, claim := range reading.Claims {
		if outlet := a.creditIn(claim); outlet != "" && claim.Source != nil {
			a.noteSpeaker(*claim.Source, outlet)
		}
	}
	return a
}

func (a *article) findCredit(mention graph.Mention) {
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
	}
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
	if claim.Source != nil {
		if outlet := a.spokeTo[*claim.Source]; outlet != "" {
			return outlet
		}
		if outlet := a.spokeTo[a.speakerKey(*claim.Source)]; outlet != "" {
			return outlet
		}
	}
	// Hearsay from nobody in particular carries on the report that was just credited.
	unnamed := claim.Source == nil || a.entities[*claim.Source].Type == graph.Group
	if i := a.firstCreditFrom(claim.Start) - 1; unnamed && i >= 0 && (claim.Stance == graph.Reported || claim.Stance == graph.Alleged) &&
		claim.Start-a.credits[i].sentence.End <= sameReport {
		return a.credits[i].outlet
	}
	return ""
}
