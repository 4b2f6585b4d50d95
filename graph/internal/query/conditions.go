package query

import (
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/maybe"
	"hearsay/graph/provenance"
)

func (s *selector) shows(entity graph.Entity) bool {
	return s.exempt[entity.ID] || allows(s.Types, entity.Type)
}

func allows[T comparable](choices []T, value T) bool {
	return len(choices) == 0 || slices.Contains(choices, value)
}

// mayPass rules a link out by its stored figures, before its claims are loaded.
func (s *selector) mayPass(link graph.Link) bool {
	lastYear := link.Last[:min(len(link.Last), len("2006"))] // a claim dated "2012" sorts before "2012-01", and runs on past it
	return allows(s.Predicates, link.Predicate) && s.hasStance(link) && link.Documents+link.Imported >= s.Origins && s.inPeriod(link.First, lastYear) &&
		(link.Confidence >= s.cut || link.Confirmed || link.Stances[graph.Denied] > 0) && (link.Confirmed || !s.Confirmed) &&
		s.hasAmount(link) && (len(s.Acts)+len(s.Steps) == 0 || len(link.Acts) > 0) && (s.first == nil || s.first(link))
}

// showsAllOf reports whether a link's stored figures are enough to tell that the filter chooses its one claim.
func (s *selector) showsAllOf(link *graph.Link) bool {
	return !s.withClaims && !s.lowered() && !s.hasIndex() && len(s.outlets) == 0 && !s.Confirmed &&
		claimsOf(link) == 1 && link.Confidence >= s.cut && s.inPeriod(link.First, link.First)
}

func (s *selector) passes(link graph.Link) bool {
	return allows(s.Predicates, link.Predicate) && allows(s.Statuses, link.Status) && s.hasStance(link) && link.Origins >= s.Origins &&
		(link.Confirmed || !s.Confirmed) && s.hasAct(link) && s.hasAmount(link) && (s.also == nil || s.also(link))
}

func (s *selector) hasStance(link graph.Link) bool {
	return len(s.Stances) == 0 || slices.ContainsFunc(s.Stances, func(stance graph.Stance) bool { return link.Stances[stance] > 0 })
}

// hasAct does not take a link for an act that it has only as a denial ("was never charged"), unless all of it is denied.
func (s *selector) hasAct(link graph.Link) bool {
	wanted := s.Acts
	if link.Predicate == graph.InvolvedIn {
		wanted = s.Steps
	}
	return len(s.Acts)+len(s.Steps) == 0 || slices.ContainsFunc(link.Acts, func(done graph.LinkAct) bool {
		return slices.Contains(wanted, done.Act) && (done.Status != graph.StatusDenied || link.Status == graph.StatusDenied)
	})
}

func (s *selector) asksAmount() bool {
	return s.LeastAmount > 0 || s.MostAmount > 0 || s.Currency != ""
}

func (s *selector) hasAmount(link graph.Link) bool {
	return !s.asksAmount() || slices.ContainsFunc(link.Amounts, func(amount graph.Amount) bool {
		return amount.Value >= s.LeastAmount && (s.MostAmount == 0 || amount.Value <= s.MostAmount) && (s.Currency == "" || amount.Currency == s.Currency)
	})
}

// inPeriod reports whether a range of dates meets the filter's. A date stands for all of its year or month.
func (s *selector) inPeriod(first, last string) bool {
	return s.From == "" && s.To == "" || first != "" && last+"~" >= s.From && first <= s.To+"~"
}

func (s *selector) chooses(claim *graph.Evidence) bool {
	return claim.Counts(s.cut) && s.inPeriod(claim.When(), claim.When()) && (claim.Review.ByAnalyst() || !s.Confirmed) &&
		(len(s.documents) == 0 || s.documents[claim.Document]) &&
		(len(s.sources) == 0 || s.sources[maybe.Value(claim.Source)]) &&
		(len(s.outlets) == 0 || s.outlets[provenance.OutletKey(claim.Outlet)] || s.outlets[provenance.OutletKey(claim.Credit)])
}

// choose returns the claims of one link that the filter shows, and how many it leaves out.
// If it chooses any, the other side's come with them: a contested link stays contested, and a charge keeps its acquittal.
func (s *selector) choose(claims []graph.Evidence) (shown []graph.Evidence, omitted int) {
	const dropped, denial, chosen, answer, other = 0, 1, 2, 3, 4
	kinds, counts, denialChosen := make([]uint8, len(claims)), [5]int{}, false
	for i := range claims {
		switch claim := &claims[i]; {
		case !claim.Counts(min(s.cut, graph.DefaultConfidence)):
			kinds[i] = dropped
		case claim.Stance == graph.Denied:
			kinds[i], denialChosen = denial, denialChosen || s.chooses(claim)
		case s.chooses(claim):
			kinds[i] = chosen
		case claim.Act != "" && claim.Answers():
			kinds[i] = answer
		default:
			kinds[i] = other
		}
		counts[kinds[i]]++
	}
	standing := len(claims) - counts[dropped]
	if counts[chosen] > 0 {
		omitted = counts[other]
	} else if !denialChosen {
		return nil, standing
	}
	shown = make([]graph.Evidence, 0, standing-omitted)
	for i, kind := range kinds {
		if kind != dropped && (kind != other || omitted == 0) {
			shown = append(shown, claims[i])
		}
	}
	return shown, omitted
}

// predicates lists those that a link may have and still pass, or nil for all.
func (s *selector) predicates() []graph.Predicate {
	if len(s.Acts)+len(s.Steps) == 0 {
		return orAll(s.Predicates)
	}
	return lists.Filter(graph.Predicates(), func(p graph.Predicate) bool {
		acts := lists.Map(p.Acts(), func(act graph.Act) graph.LinkAct { return graph.LinkAct{Act: act} })
		return allows(s.Predicates, p) && s.hasAct(graph.Link{Predicate: p, Acts: acts})
	})
}
