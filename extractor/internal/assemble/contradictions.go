package assemble

import (
	"slices"

	"hearsay/graph"
)

// statement is a link, as one speaker puts it in one sentence.
type statement struct {
	subject, object, speaker string
	predicate                graph.Predicate
	act                      graph.Act
	sentence                 int
}

func (c Claim) statement() statement {
	s := statement{subject: c.Subject, object: c.Object, speaker: c.source(), predicate: c.Predicate, sentence: c.Start}
	if c.Predicate.Symmetric() && s.object < s.subject {
		s.subject, s.object = s.object, s.subject
	}
	if c.Predicate == graph.InvolvedIn || c.Predicate == graph.Prosecutes {
		s.act = c.Act // "questioned, but never charged" is no contradiction
	}
	return s
}

// dropContradictions keeps the denial where one sentence has one speaker both assert and deny
// a link. One of the two is misread, and a false denial harms less than a false assertion.
func (d *Draft) dropContradictions() {
	for _, claims := range []*[]Claim{&d.Claims, &d.Steps} {
		denied := map[statement]bool{}
		for _, c := range *claims {
			if c.Stance == graph.Denied && c.Confidence >= graph.DefaultConfidence {
				denied[c.statement()] = true
			}
		}
		*claims = slices.DeleteFunc(*claims, func(c Claim) bool { return c.Stance != graph.Denied && denied[c.statement()] })
		asserted := map[statement]bool{}
		for _, c := range *claims {
			asserted[c.statement()] = asserted[c.statement()] || c.Stance != graph.Denied
		}
		*claims = slices.DeleteFunc(*claims, func(c Claim) bool { return c.Stance == graph.Denied && asserted[c.statement()] })
	}
}
