package graph

// Validate returns an error that wraps ErrInvalid and names the first fault of a reading that may not be stored.
func (r Reading) Validate() error {
	if r.Text == "" {
		return Invalidf("it has no text")
	}
	if err := r.CheckReferences(); err != nil {
		return err
	}
	if err := CheckDate(r.Date); err != nil {
		return err
	}
	cases := map[string]bool{}
	for _, entity := range r.Entities {
		if err := CheckDate(entity.Date); err != nil {
			return Invalidf("entity %q: %v", entity.ID, err)
		}
		cases[entity.ID] = entity.Type == Event && entity.Kind == Case
	}
	for i, claim := range r.Claims {
		for _, err := range []error{CheckDate(claim.Date), claim.ValidateFor(claim.Predicate)} {
			if err != nil {
				return Invalidf("claim %d: %v", i+1, err)
			}
		}
		if claim.Phrase != "" && claim.Predicate != RelatedTo {
			return Invalidf("claim %d has a phrase, which only %s can have", i+1, RelatedTo)
		}
		if claim.Predicate == InvolvedIn && claim.Act != "" && !cases[claim.Object] {
			return Invalidf("claim %d has the step %q, but its object is not an Event of the kind %q", i+1, claim.Act, Case)
		}
	}
	return nil
}

// CheckReferences is the part of Validate without which no graph can be derived: that every
// id, word and offset of the reading points at something. Every stored reading has passed it.
func (r Reading) CheckReferences() error {
	length := len([]rune(r.Text))
	inside := func(start, end int) bool { return 0 <= start && start <= end && end <= length }
	known := make(map[string]bool, len(r.Entities))
	for _, entity := range r.Entities {
		if !entity.Type.Valid() || entity.Name == "" || known[entity.ID] {
			return Invalidf("entity %q lacks a name or a known type, or comes twice", entity.ID)
		}
		known[entity.ID] = true
	}
	for i, mention := range r.Mentions {
		if !inside(mention.Start, mention.End) {
			return Invalidf("mention %d lies outside the text", i+1)
		}
	}
	for i, claim := range r.Claims {
		switch {
		case !known[claim.Subject] || !known[claim.Object] || claim.Source != nil && !known[*claim.Source]:
			return Invalidf("claim %d names an entity that the reading lacks", i+1)
		case !claim.Predicate.Valid() || !claim.Stance.Valid():
			return Invalidf("claim %d has an unknown predicate or stance", i+1)
		case !inside(claim.Start, claim.End) || !(claim.Confidence >= 0 && claim.Confidence <= 1):
			return Invalidf("claim %d lies outside the text, or its confidence outside 0 to 1", i+1)
		}
	}
	return nil
}
