package drafting

import (
	"fmt"
	"slices"

	"hearsay/graph"
	"hearsay/graph/internal/annotation"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/sets"
	"hearsay/graph/internal/words"
	"hearsay/graph/provenance"
)

// refer points at claims in a way that outlives a re-read. In the rejection of a link, each
// reference covers its whole document, where another model may find the claim in another sentence.
func (s *drafter) refer(claims []graph.Evidence, request Request) ([]graph.ClaimRef, error) {
	byDocument := map[string][]graph.Evidence{}
	for _, claim := range claims {
		byDocument[claim.Document] = append(byDocument[claim.Document], claim)
	}
	var refs []graph.ClaimRef
	err := s.eachDocument(sets.Sorted(byDocument), func(document *annotation.Document, locals map[string]string) error {
		keys := lists.Map(provenance.Print(document.Text).Keys, records.ShingleKey)
		for _, claim := range byDocument[document.ID] {
			ref := reference(document, claim, locals)
			switch read := ref.Added == 0; {
			case read && (len(ref.Subject) == 0 || len(ref.Object) == 0):
				return fmt.Errorf("claim %s does not follow from its article; run \"hearsay check --rebuild\"", claim.ID)
			case read && request.Kind == graph.Confirm:
				ref.Confirmed = confirmed(document, claim, ref, locals)
			case request.Kind != graph.Confirm && document.ID != graph.AnalystDocument:
				ref.Quote, ref.Fingerprint, ref.DocumentName = claim.Quote, keys, document.Name
				if request.Claim == "" {
					ref.Span = nil
				}
			}
			refs = append(refs, ref)
		}
		return nil
	})
	return refs, err
}

func reference(document *annotation.Document, claim graph.Evidence, entities map[string]string) graph.ClaimRef {
	if added := records.AddedBy(claim.ID); added != 0 {
		return graph.ClaimRef{Document: claim.Document, Added: added}
	}
	calls := func(entity string) []string {
		texts := sets.Set{}
		for local, global := range entities {
			if global == entity {
				texts.Add(document.Calls(local)...)
			}
		}
		// A name that the document also gives someone else, such as a family's surname, points at neither.
		shared := sets.Set{}
		for local, global := range entities {
			if global != entity {
				shared.Add(lists.Map(document.Calls(local), words.Key)...)
			}
		}
		if own := slices.DeleteFunc(sets.Sorted(texts), func(text string) bool { return shared[words.Key(text)] }); len(own) > 0 {
			return own
		}
		return sets.Sorted(texts)
	}
	return graph.ClaimRef{
		Document: claim.Document, Span: &graph.Span{Start: claim.Start, End: claim.End}, Predicate: claim.Predicate,
		Subject: calls(claim.Subject), Object: calls(claim.Object), Denial: claim.Stance == graph.Denied, Details: claim.Details, Phrase: claim.Phrase,
	}
}

// confirmed writes a claim down in full, for a reading that lacks it.
func confirmed(document *annotation.Document, claim graph.Evidence, ref graph.ClaimRef, entities map[string]string) *graph.AddedClaim {
	name := func(entity string, texts ...string) graph.Name {
		found := graph.Name{Text: texts[0]}
		for _, local := range document.Entities {
			if entities[local.ID] == entity && (found.Type == "" || slices.Contains(texts, local.Name)) {
				found.Type, found.Context = local.Type, document.Names[local.ID].Context
				if slices.Contains(texts, local.Name) {
					found.Text = local.Name
				}
			}
		}
		return found
	}
	whole := &graph.AddedClaim{
		Subject: name(claim.Subject, ref.Subject...), Predicate: claim.Predicate, Object: name(claim.Object, ref.Object...), Stance: claim.Stance,
		Date: claim.Date, Former: claim.Former, Post: claim.Post, Role: claim.Role, Details: claim.Details, Phrase: claim.Phrase, Span: *ref.Span,
	}
	if claim.Source != nil {
		whole.Source = new(name(*claim.Source, claim.SourceWords))
	}
	return whole
}
