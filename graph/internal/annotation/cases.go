package annotation

import (
	"hearsay/graph"
	"hearsay/graph/internal/cases"
)

// separateCases leaves each case with one party, by giving any other a case of its own. It returns the party of each.
func (a *Document) separateCases() map[string]string {
	parties, all := map[string]string{}, map[string]graph.ReadingEntity{}
	for _, entity := range a.Entities {
		if entity.Type == graph.Event && entity.Kind == graph.Case {
			all[entity.ID] = entity
		}
	}
	for i := range a.Claims {
		claim := &a.Claims[i]
		entity, isCase := all[claim.Object]
		if !isCase || claim.Predicate != graph.InvolvedIn || claim.Act == "" && claim.Role != graph.Accused || all[claim.Subject].ID != "" {
			continue
		}
		if party, taken := parties[entity.ID]; taken && party != claim.Subject {
			entity.ID += separated + claim.Subject
			a.addEntity(entity)
		}
		claim.Object, claim.Role, parties[entity.ID] = entity.ID, graph.Accused, claim.Subject
	}
	return parties
}

// nameCases names each case by its party, as the graph knows them, and by its matters.
func (a *Document) nameCases(parties map[string]string) {
	matters := map[string][]string{}
	for _, claim := range a.Claims {
		if claim.Matter != "" && claim.Confidence >= graph.DefaultConfidence {
			matters[claim.Object] = append(matters[claim.Object], claim.Matter)
		}
	}
	for id, party := range parties {
		if name, named := a.Names[party]; named {
			a.Names[id] = a.afterSplits(cases.Account{Party: name, Topics: cases.Topics(matters[id]...)}.Name())
		}
	}
}
