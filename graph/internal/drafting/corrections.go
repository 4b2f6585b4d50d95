package drafting

import (
	"cmp"
	"fmt"

	"hearsay/graph"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/internal/sets"
	"hearsay/graph/wording"
)

func (s *drafter) correct(request Request) (d graph.Decision, err error) {
	if request.Claim == "" {
		return d, graph.Invalidf("say which claim to correct")
	}
	claims, err := s.targets(request)
	if err != nil {
		return d, err
	}
	old := claims[0]
	whole, err := request.over(old)
	if err != nil {
		return d, err
	}
	added, now, err := s.claim(whole)
	if err != nil {
		return d, err
	}
	if d.Claims, err = s.refer(claims, request); err != nil {
		return d, err
	}
	ends, err := s.Entities([]string{whole.Subject.ID, whole.Object.ID})
	if err != nil {
		return d, err
	}
	d.Claims[0].SameLink = added.Predicate == old.Predicate && len(ends) == 2 && ends[0].ID == old.Subject && ends[1].ID == old.Object
	was, err := s.sentence(old)
	before, after := differences(old, added)
	d.Added, d.Summary = added, fmt.Sprintf("Corrected %s (%s) to %s (%s)", was, before, now, after)
	return d, err
}

// over fills in what a correction leaves as it was.
func (r Request) over(old graph.Evidence) (Request, error) {
	r.Predicate, r.Stance = cmp.Or(r.Predicate, old.Predicate), cmp.Or(r.Stance, old.Stance)
	if _, fits := r.Predicate.Act(old.Act); fits {
		r.Act = cmp.Or(r.Act, old.Act)
	}
	// A step that gets another party or matter leaves its case for theirs.
	newParty := r.Subject != End{} && r.Subject.ID != old.Subject
	newMatter := r.Matter != "" && r.Matter != old.Matter
	if !r.isStep() || old.Role == graph.Accused && !newParty && !newMatter {
		r.Object = cmp.Or(r.Object, End{ID: old.Object})
	}
	r.Subject, r.Source = cmp.Or(r.Subject, End{ID: old.Subject}), cmp.Or(r.Source, End{ID: maybe.Value(old.Source)})
	r.Phrase, r.Date, r.Former = cmp.Or(r.Phrase, old.Phrase), cmp.Or(r.Date, old.Date), cmp.Or(r.Former, &old.Former)
	r.Share, r.Matter = cmp.Or(r.Share, old.Share), cmp.Or(r.Matter, old.Matter)
	r.Amount.Currency = cmp.Or(r.Amount.Currency, old.Amount.Currency)
	if r.Amount.Value = cmp.Or(r.Amount.Value, old.Amount.Value); r.Amount.Value == old.Amount.Value && r.Amount.Currency == old.Amount.Currency {
		r.Amount.Text = cmp.Or(r.Amount.Text, old.Amount.Text)
	}
	if r.Predicate == old.Predicate {
		r.Post, r.role = cmp.Or(r.Post, old.Post), old.Role
	}
	r.Documents, r.Start, r.End = []string{old.Document}, old.Start, old.End
	for _, field := range r.Clear {
		empty, known := clearable[field]
		if !known {
			return r, graph.Invalidf("%q cannot be cleared: use one of %v", field, sets.Sorted(clearable))
		}
		empty(&r)
	}
	return r, nil
}

var clearable = map[string]func(*Request){
	"date":   func(r *Request) { r.Date = "" },
	"source": func(r *Request) { r.NoSource = true },
	"act":    func(r *Request) { r.Act = "" },
	"amount": func(r *Request) { r.Amount = graph.Amount{} },
	"share":  func(r *Request) { r.Share = 0 },
	"matter": func(r *Request) { r.Matter = "" },
	"post":   func(r *Request) { r.Post = "" },
}

// differences gives the stance of a claim and of its correction, each with what changed that its sentence does not show.
func differences(old graph.Evidence, added *graph.AddedClaim) (before, after string) {
	before, after = string(old.Stance), string(added.Stance)
	for _, field := range []struct{ name, was, now string }{
		{"date", old.Date, added.Date},
		{"amount", wording.Amount(old.Amount), wording.Amount(added.Amount)},
		{"share", wording.Share(old.Share), wording.Share(added.Share)},
	} {
		if field.was != field.now {
			before, after = before+", "+cmp.Or(field.was, "no "+field.name), after+", "+cmp.Or(field.now, "no "+field.name)
		}
	}
	return before, after
}
