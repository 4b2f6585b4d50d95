package graph

import "slices"

// Act is the kind of a deed, where its predicate is too coarse to print, or a step in a case.
type Act string

// The acts. The table in definitions.go says which predicate has each.
const (
	ActPaid     Act = "paid"
	ActBribed   Act = "bribed"
	ActDonated  Act = "donated"
	ActLent     Act = "lent"
	ActInvested Act = "invested"
	ActGranted  Act = "granted"

	ActBought   Act = "bought"
	ActControls Act = "controls"

	ActDesignated Act = "designated"
	ActFined      Act = "fined"
	ActBanned     Act = "banned"
	ActExpelled   Act = "expelled"

	ActAccused       Act = "accused"
	ActInvestigated  Act = "investigated"
	ActArrested      Act = "arrested"
	ActCharged       Act = "charged"
	ActSued          Act = "sued"
	ActDisputed      Act = "disputed"
	ActPleadedGuilty Act = "pleaded-guilty"
	ActConvicted     Act = "convicted"
	ActSentenced     Act = "sentenced"
	ActSettled       Act = "settled"
	ActCleared       Act = "cleared"
)

// ActDefinition is what an act means under one predicate.
type ActDefinition struct {
	Act    Act    `json:"name"`
	Covers string `json:"covers"`
	// Verb reads between the two names or, for a step, after the party's.
	Verb string `json:"verb"`
	// Matter is the word that brings in the matter: charged "with" fraud.
	Matter string `json:"matter,omitempty"`
	// Wrongdoing is the end that the act would libel, where its predicate alone would libel none.
	Wrongdoing End `json:"wrongdoing,omitempty"`
	// Court marks a step that is taken in a court, and Outcome one that decides a case.
	Court   bool `json:"court,omitempty"`
	Outcome bool `json:"outcome,omitempty"`
	// Answer marks a step that speaks for the party. It is shown wherever a step against them is.
	Answer bool `json:"answer,omitempty"`
}

// Acts lists the acts of deeds, in the vocabulary's order.
func Acts() []Act {
	var all []Act
	for _, d := range definitions {
		if d.Predicate != InvolvedIn {
			all = append(all, d.Predicate.Acts()...)
		}
	}
	return slices.Clip(all)
}

// Steps lists the steps of a case, in the order in which they usually come.
func Steps() []Act { return InvolvedIn.Acts() }

// Acts lists the acts that p has.
func (p Predicate) Acts() []Act {
	var all []Act
	for _, a := range p.Definition().Acts {
		all = append(all, a.Act)
	}
	return all
}
