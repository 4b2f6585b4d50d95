package cases

import "hearsay/graph"

// PartyEnd is the end of a link that it tells of a step against, or empty. It is the subject if the object is the case itself.
func PartyEnd(predicate graph.Predicate, role graph.Role, hasActs bool) graph.End {
	switch {
	case predicate == graph.InvolvedIn && (role == graph.Accused || hasActs):
		return graph.SubjectEnd
	case predicate == graph.Prosecutes:
		return graph.ObjectEnd
	}
	return ""
}
