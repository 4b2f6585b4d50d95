package totals

import (
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/provenance"
)

const (
	shownSources = 10
	shownQuotes  = 3
)

// Summary is a link in the making. Whatever the order in which claims are added
// to it, it comes out the same. Its exported fields are the link's State.
type Summary struct {
	For     side `json:"for,omitzero"`
	Against side `json:"against,omitzero"`
	// Post and Role are the firmness of the claims that gave the link's.
	Post   float64 `json:"post,omitempty"`
	Role   float64 `json:"role,omitempty"`
	Acts   acts    `json:"acts,omitzero"`
	Ending ending  `json:"ending,omitzero"`
	// Unchecked is set when a claim is only the machine's reading.
	Unchecked bool `json:"unchecked,omitempty"`

	partial graph.Link
}

// side is a link's assertions, or its denials.
type side struct {
	provenance.Origins
	Sources   []string `json:"sources,omitempty"`
	Confirmed bool     `json:"confirmed,omitempty"`
	// Sureness holds the confidence of each quote.
	Sureness []float64 `json:"sureness,omitempty"`

	quotes []string
}

// BySide parts the assertions from the denials.
func BySide(claims []graph.Evidence) (assertions, denials []graph.Evidence) {
	for _, claim := range claims {
		if claim.Stance == graph.Denied {
			denials = append(denials, claim)
		} else {
			assertions = append(assertions, claim)
		}
	}
	return assertions, denials
}

// Summarize gathers claims that all count for one link, and gives nil for none. It keeps the list, and reorders it.
func Summarize(claims []graph.Evidence) *Summary {
	if len(claims) == 0 {
		return nil
	}
	s := &Summary{partial: BareLink(claims[0])}
	s.partial.Claims = claims
	s.For.Origins, s.Against.Origins = trace(claims)
	s.add(claims)
	return s
}

// Traced puts the denials first among the claims of one link, and gives each claim its origin.
func Traced(claims []graph.Evidence) []graph.Evidence {
	trace(claims)
	return claims
}

func trace(claims []graph.Evidence) (assertions, denials provenance.Origins) {
	first := 0
	for first < len(claims) && claims[first].Stance == graph.Denied {
		first++
	}
	if slices.ContainsFunc(claims[first:], func(claim graph.Evidence) bool { return claim.Stance == graph.Denied }) { // in order of id they are first already
		asserted, denied := BySide(claims)
		first = copy(claims, denied)
		copy(claims[first:], asserted)
	}
	return provenance.Trace(claims[first:]), provenance.Trace(claims[:first])
}

// Claims returns the claims that were summarized, the denials first, each with its origin.
func (s *Summary) Claims() []graph.Evidence { return s.partial.Claims }

// Omit notes how many claims a filter left out of the summary.
func (s *Summary) Omit(claims int) { s.partial.Omitted = claims }

// BareLink is the link of a claim, with no figures.
func BareLink(e graph.Evidence) graph.Link {
	return graph.Link{ID: e.Link, Subject: e.Subject, Predicate: e.Predicate, Object: e.Object, Phrase: e.Phrase, Stances: map[graph.Stance]int{}}
}

func resume(link graph.Link) *Summary {
	s := &Summary{partial: link}
	s.partial.Stances = map[graph.Stance]int{}
	maps.Copy(s.partial.Stances, link.Stances)
	s.partial.Amounts, s.partial.Shares = slices.Clone(link.Amounts), slices.Clone(link.Shares)
	s.partial.Matters, s.partial.Dates = slices.Clone(link.Matters), slices.Clone(link.Dates)
	if err := json.Unmarshal([]byte(link.State), s); err != nil || len(s.For.Sureness) != len(link.Quotes) || len(s.Against.Sureness) != len(link.DenialQuotes) {
		return nil
	}
	s.For.quotes, s.Against.quotes = slices.Clone(link.Quotes), slices.Clone(link.DenialQuotes)
	return s
}

// extend adds the claims of reports that are new to the link. It reports false if the link must be summarized afresh.
func (s *Summary) extend(claims []graph.Evidence) bool {
	if s == nil {
		return false
	}
	assertions, denials := BySide(claims)
	var asserted, denied bool
	s.For.Origins, asserted = s.For.Extend(assertions)
	s.Against.Origins, denied = s.Against.Extend(denials)
	s.add(claims)
	return asserted && denied
}

func (s *Summary) add(claims []graph.Evidence) {
	articles := sets.Set{}
	for i := range claims {
		claim := &claims[i]
		if s.Add(claim); claim.Stance != graph.Denied && claim.Document != graph.AnalystDocument && !graph.IsRow(claim.Document) {
			articles.Add(claim.Document)
		}
	}
	s.partial.Documents += len(articles)
}

// Begin starts the summary of a link with no figures, for a caller who counts its origins and articles.
func Begin(bare graph.Link) *Summary {
	bare.Stances = map[graph.Stance]int{}
	return &Summary{partial: bare}
}

// Add counts a claim in, but for its origin and its article. It does not keep the claim.
func (s *Summary) Add(claim *graph.Evidence) {
	link, when := &s.partial, cmp.Or(claim.Date, claim.Published)
	link.Stances[claim.Stance]++
	link.Confidence = max(link.Confidence, claim.Confidence)
	if when != "" && (link.First == "" || when < link.First) {
		link.First = when
	}
	link.Last, link.Matters = max(link.Last, when), withMatter(link.Matters, claim.Matter)
	if claim.Date != "" {
		link.Date, link.Dates = graph.EarlierDate(link.Date, claim.Date), withDate(link.Dates, claim.Date)
	}
	s.Acts.add(claim)
	s.Unchecked = s.Unchecked || claim.Review == ""
	if graph.IsRow(claim.Document) {
		link.Imported++
	}
	if s.sideOf(claim).add(claim); claim.Stance == graph.Denied {
		return
	}
	s.Ending.add(claim)
	link.Amounts, link.Shares = withAmount(link.Amounts, claim.Amount), withShare(link.Shares, claim.Share)
	if claim.Post != "" || claim.Role != "" {
		keepSurest(&link.Post, &s.Post, claim.Post, firmness(claim))
		keepSurest(&link.Role, &s.Role, claim.Role, firmness(claim))
	}
}

func (s *Summary) sideOf(claim *graph.Evidence) *side {
	if claim.Stance == graph.Denied {
		return &s.Against
	}
	return &s.For
}

// MayQuote reports whether a claim is sure enough for Add to look at its quote.
func (s *Summary) MayQuote(claim *graph.Evidence) bool { return s.sideOf(claim).mayQuote(claim) }

func (s *side) mayQuote(claim *graph.Evidence) bool {
	return len(s.quotes) < shownQuotes || claim.Confidence >= s.Sureness[shownQuotes-1]
}

// firmness ranks claims by stance and then confidence. A link has the status of its strongest stance,
// so its role must come from that stance too: the stated scene of a killing may be its alleged perpetrator.
func firmness(claim *graph.Evidence) float64 {
	return claim.Confidence - 2*float64(slices.Index(graph.Stances(), claim.Stance))
}

func keepSurest[T ~string](kept *T, sureness *float64, offered T, confidence float64) {
	if offered != "" && (*kept == "" || confidence > *sureness || confidence == *sureness && offered < *kept) {
		*kept, *sureness = offered, confidence
	}
}

func (s *side) add(claim *graph.Evidence) {
	s.Confirmed = s.Confirmed || claim.Review.ByAnalyst()
	if claim.Source != nil {
		if i, known := slices.BinarySearch(s.Sources, *claim.Source); !known && i < shownSources {
			s.Sources = slices.Insert(s.Sources, i, *claim.Source)[:min(len(s.Sources)+1, shownSources)]
		}
	}
	if !s.mayQuote(claim) {
		return
	}
	if i := slices.Index(s.quotes, claim.Quote); i >= 0 {
		if s.Sureness[i] >= claim.Confidence {
			return
		}
		s.quotes, s.Sureness = slices.Delete(s.quotes, i, i+1), slices.Delete(s.Sureness, i, i+1)
	}
	i := 0
	for i < len(s.quotes) && cmp.Or(cmp.Compare(claim.Confidence, s.Sureness[i]), strings.Compare(s.quotes[i], claim.Quote)) < 0 {
		i++
	}
	if i < shownQuotes && claim.Quote != "" {
		kept := min(len(s.quotes)+1, shownQuotes)
		s.quotes, s.Sureness = slices.Insert(s.quotes, i, claim.Quote)[:kept], slices.Insert(s.Sureness, i, claim.Confidence)[:kept]
	}
}

// Sources lists the entities whose names Link needs.
func (s *Summary) Sources() []string {
	if s == nil {
		return nil
	}
	return slices.Concat(s.For.Sources, s.Against.Sources)
}

// Link finishes the link, without its claims. entities must hold its sources.
func (s *Summary) Link(entities map[string]graph.Entity) graph.Link {
	link := s.Finish(s.For.Count, s.Against.Count, s.partial.Documents, func(id string) string { return entities[id].Name })
	link.State = records.Encode(s)
	return link
}

// Finish is Link, without the State, given the counts that Add leaves out and the name of each source.
func (s *Summary) Finish(origins, denialOrigins, articles int, name func(id string) string) graph.Link {
	names := func(ids []string) []string {
		if len(ids) == 0 {
			return nil
		}
		all := lists.Map(ids, name)
		slices.Sort(all)
		return slices.Compact(all)
	}
	link := s.partial
	link.Claims, link.Status = nil, status(link.Stances)
	link.Origins, link.DenialOrigins, link.Documents = origins, denialOrigins, articles
	link.Sources, link.Deniers = names(s.For.Sources), names(s.Against.Sources)
	link.Quotes, link.DenialQuotes = s.For.quotes, s.Against.quotes
	link.Confirmed = s.For.Confirmed || link.Status == graph.StatusDenied && s.Against.Confirmed
	link.PartlyConfirmed = link.Confirmed && s.Unchecked
	link.Acts, link.Former = s.Acts.inOrder(link.Predicate), s.Ending.ended()
	link.Weight = Weight(&link)
	return link
}

func status(stances map[graph.Stance]int) graph.Status {
	for _, stance := range graph.Stances() {
		switch {
		case stances[stance] == 0:
		case stance != graph.Denied && stances[graph.Denied] > 0:
			return graph.StatusContested
		default:
			return graph.Status(stance)
		}
	}
	return ""
}

// Weight puts independent reports first, then the analyst's word, disputes, copies and confidence. It is at least 1.
func Weight(link *graph.Link) int {
	points := 1 + 1000*link.Origins + 300*min(link.DenialOrigins, 2) + 100*min(link.Documents, 4) + int(math.Round(99*link.Confidence))
	if link.Confirmed {
		points += 1000
	}
	return points
}
