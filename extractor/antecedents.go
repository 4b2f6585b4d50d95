package extractor

import "hearsay/extractor/model"

// How many mentions a reference can reach, before it and after. Further back, it goes through other references.
const (
	reachBack    = 96
	reachForward = 32
)

// findAntecedent has the network choose what a reference stands for, across the edges of windows.
func (a *article) findAntecedent(network *model.Model, w *model.Workspace, i int) {
	m := a.mentions[i]
	if !m.Type.Refers() {
		return
	}
	first := max(i-reachBack, 0)
	m.neighbours = a.mentions[first:min(i+1+reachForward, len(a.mentions))]
	referents := make([]*model.Referent, len(m.neighbours))
	for j, neighbour := range m.neighbours {
		referents[j] = neighbour.Referent
	}
	m.Antecedent = network.Antecedent(w, referents, i-first)
}

// forgetReferents frees the vectors that no later reference can reach, once the mentions from first on have their antecedents.
func (a *article) forgetReferents(first int) {
	for _, m := range a.mentions[max(first-reachBack, 0):max(len(a.mentions)-reachBack, 0)] {
		m.Referent = nil
	}
}
