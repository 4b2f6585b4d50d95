package graph

// Status is how all the claims of a link together put it.
type Status string

// The statuses. A link is contested when it has both denials and other claims.
const (
	StatusStated    = Status(Stated)
	StatusReported  = Status(Reported)
	StatusAlleged   = Status(Alleged)
	StatusDenied    = Status(Denied)
	StatusContested = Status("contested")
)

// Statuses lists every status.
func Statuses() []Status {
	return []Status{StatusStated, StatusReported, StatusAlleged, StatusContested, StatusDenied}
}

// Link gathers the claims with one subject, predicate and object. A symmetric
// link has the smaller id as its subject.
type Link struct {
	ID        string    `json:"id"`
	Subject   string    `json:"subject"`
	Predicate Predicate `json:"predicate"`
	Object    string    `json:"object"`
	// Phrase is the wording of a RELATED_TO link.
	Phrase string `json:"phrase,omitempty"`
	Status Status `json:"status"`
	// Origins counts the independent reports that assert it, DenialOrigins those that deny it.
	Origins       int `json:"origins"`
	DenialOrigins int `json:"denialOrigins"`
	// Documents counts the articles that assert it, copies too.
	Documents int `json:"documents"`
	// Imported counts its claims that are rows of lists.
	Imported int `json:"imported,omitempty"`
	// Stances counts its claims by stance.
	Stances map[Stance]int `json:"stances"`
	// Confidence is that of its surest claim.
	Confidence float64 `json:"confidence"`
	// Confirmed is set when the analyst confirmed or added one of its
	// assertions or, if it is only denied, one of its denials.
	Confirmed bool `json:"confirmed"`
	// PartlyConfirmed is set beside Confirmed when some of its claims are still only the machine's reading.
	PartlyConfirmed bool `json:"partlyConfirmed,omitempty"`
	// Former is set when its latest evidence says that the post or tie has ended.
	Former bool `json:"former,omitempty"`
	// Post and Role come from the surest assertion of the strongest stance that gives one.
	Post string `json:"post,omitempty"`
	Role Role   `json:"role,omitempty"`
	// Acts has each act that its claims give, or each step of a case, in the order in which they happened.
	Acts []LinkAct `json:"acts,omitempty"`
	// Amounts and Shares list the distinct ones that its assertions give, the largest first.
	// They are never added up, since two articles may report one payment.
	Amounts []Amount  `json:"amounts,omitempty"`
	Shares  []float64 `json:"shares,omitempty"`
	// Matters are the offences that its claims name, in their own words.
	Matters []string `json:"matters,omitempty"`
	// First and Last span the dates of its claims, as Evidence.When gives them.
	First string `json:"first,omitempty"`
	Last  string `json:"last,omitempty"`
	// Date is the earliest date that a claim's own sentence gives.
	Date string `json:"date,omitempty"`
	// Dates has every such date, in order. One that a finer date falls in is left out.
	Dates []string `json:"dates,omitempty"`
	// Sources names who asserts it and Deniers who denies it, up to ten of each.
	Sources []string `json:"sources,omitempty"`
	Deniers []string `json:"deniers,omitempty"`
	// Quotes and DenialQuotes hold up to three quotes each, the surest first.
	Quotes       []string `json:"quotes,omitempty"`
	DenialQuotes []string `json:"denialQuotes,omitempty"`
	// Weight orders links, strongest first.
	Weight int `json:"weight"`
	// Omitted counts the claims that a filter left out of the figures above.
	Omitted int `json:"omitted,omitempty"`
	// Claims is filled only where a query says so.
	Claims []Evidence `json:"claims,omitempty"`

	// State is text that a store keeps and gives back without reading it.
	State string `json:"-"`
}

// LinkAct is one act of a link. It has a status of its own: a stated payment may be an alleged bribe.
type LinkAct struct {
	Act    Act    `json:"act"`
	Status Status `json:"status"`
	// Date is the earliest that a claim's own sentence gives it, and Published that of the first article to tell of it.
	Date      string `json:"date,omitempty"`
	Published string `json:"published,omitempty"`
}

// Family is that of the link's predicate or, for a part in an event, of its role.
func (l Link) Family() Family {
	switch l.Role {
	case Accused:
		return Legal
	case Perpetrator, Victim:
		return Hostile
	}
	if d := definitionOf[l.Predicate]; d != nil {
		return d.Family
	}
	return ""
}

// Wrongdoer is the end that the link would libel if it were false. It is empty when the link tells of no wrongdoing.
func (l Link) Wrongdoer() string {
	end := l.Predicate.Definition().Wrongdoing
	for _, done := range l.Acts {
		if act, _ := l.Predicate.Act(done.Act); act.Wrongdoing != "" {
			end = act.Wrongdoing
		}
	}
	switch {
	case end == SubjectEnd, l.Role == Perpetrator, l.Role == Accused:
		return l.Subject
	case end == ObjectEnd:
		return l.Object
	}
	return ""
}

// Other returns the end of the link that is not the given entity.
func (l Link) Other(entity string) string {
	if l.Subject == entity {
		return l.Object
	}
	return l.Subject
}

// Span is a range of code points.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Review is what the analyst made of a claim. It is empty for one that only the machine read.
type Review string

// The reviews. A rejected claim counts for nothing.
const (
	Confirmed Review = "confirmed"
	Rejected  Review = "rejected"
	Added     Review = "added"
)

// AnalystDocument is the Document of a claim that the analyst added without an article.
const AnalystDocument = "analyst"

// Evidence is a claim in the graph: its ends and source are entities.
type Evidence struct {
	ID        string    `json:"id"`
	Link      string    `json:"link"`
	Subject   string    `json:"subject"`
	Predicate Predicate `json:"predicate"`
	Object    string    `json:"object"`
	Phrase    string    `json:"phrase,omitempty"`
	Document  string    `json:"document"`
	Quote     string    `json:"quote"`
	// Start and End place the quote in the document's text.
	Start int `json:"start"`
	End   int `json:"end"`
	// SubjectSpan and ObjectSpan place the ends in the quote, where it mentions them.
	SubjectSpan *Span  `json:"subjectSpan,omitempty"`
	ObjectSpan  *Span  `json:"objectSpan,omitempty"`
	Stance      Stance `json:"stance"`
	// Source is an entity's id, or nil when the text credits nobody.
	Source *string `json:"source"`
	// SourceWords is what this document calls the source: "two U.S. officials".
	SourceWords string  `json:"sourceWords,omitempty"`
	Confidence  float64 `json:"confidence"`
	Former      bool    `json:"former,omitempty"`
	Post        string  `json:"post,omitempty"`
	Role        Role    `json:"role,omitempty"`
	Details
	// Date is when it happened; Published and Outlet are the document's.
	Date      string `json:"date,omitempty"`
	Published string `json:"published,omitempty"`
	Outlet    string `json:"outlet,omitempty"`
	Review    Review `json:"review,omitempty"`
	// Corrected is set beside Added when the claim is the analyst's correction of how its quote was read.
	// The words are still the article's, and not the analyst's.
	Corrected bool `json:"corrected,omitempty"`
	// Decision is the id of the decision behind Review, and Note its note or reason.
	Decision int    `json:"decision,omitempty"`
	Note     string `json:"note,omitempty"`
	// Reader is the Model of the reading that has the claim. It is empty for the analyst's own.
	Reader string `json:"reader,omitempty"`
	// Report is shared by all the copies of one text.
	Report string `json:"report"`
	// Credit is the outlet that the document credits for the claim.
	Credit string `json:"credit,omitempty"`

	// Origin is shared by the claims of one link that go back to one report.
	// Repeats is the document that this one repeats, and is empty on the first
	// of an origin. Both are worked out on the way out; a store does not keep them.
	Origin  string `json:"origin,omitempty"`
	Repeats string `json:"repeats,omitempty"`
}

// When is the claim's own date, or else its document's.
func (e Evidence) When() string {
	if e.Date != "" {
		return e.Date
	}
	return e.Published
}

// Answers reports whether the claim is a step that speaks for the party to a case: a denial of wrongdoing, or an acquittal.
func (e Evidence) Answers() bool {
	step, _ := e.Predicate.Act(e.Act)
	return step.Answer
}

// Counts reports whether the claim counts when the least confidence is cut. The analyst's word always does.
func (e Evidence) Counts(cut float64) bool {
	return e.Review != Rejected && (e.Review != "" || e.Confidence >= cut)
}

// Subgraph is part of the graph. Both ends of every link are in Entities.
type Subgraph struct {
	Entities []Entity `json:"entities"`
	// Documents and Sources are what the links' claims cite, where claims are
	// filled. Sources leaves out those that are in Entities.
	Documents []Document `json:"documents,omitempty"`
	Sources   []Entity   `json:"sources,omitempty"`
	Links     []Link     `json:"links"`
	// Total is how many there are before paging and filters: entities for an
	// overview, links for neighbours, claims for a link's evidence.
	Total int `json:"total"`
	// Next is the cursor of the next page, or empty on the last.
	Next string `json:"next,omitempty"`
}
