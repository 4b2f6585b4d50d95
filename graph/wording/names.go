package wording

import (
	"strings"

	"hearsay/graph"
	"hearsay/graph/internal/english"
)

// Name is an entity as it reads within a sentence: "the Harbour Party", "two officials", "the attack on Lyon".
func Name(entity graph.Entity) string { return english.Article(entity) + called(entity) }

func called(entity graph.Entity) string {
	if entity.Type == graph.Group {
		return english.MidSentence(entity.Name)
	}
	if rest, plain := strings.CutPrefix(entity.Name, english.Capital(entity.Kind)+" "); plain && entity.Type == graph.Event {
		return entity.Kind + " " + rest
	}
	return entity.Name
}

func many(entity graph.Entity) bool { return entity.Type == graph.Group && english.Plural(entity.Name) }

// Speaker is whom a claim credits, or empty. An unnamed source goes by the article's own words.
func Speaker(claim graph.Evidence, names Names) string {
	if claim.Source == nil {
		return ""
	}
	source := names(*claim.Source)
	if source.Type != graph.Group || claim.SourceWords == "" || english.Pronoun(claim.SourceWords) {
		return Name(source)
	}
	return english.MidSentence(claim.SourceWords)
}

// Attribution is a claim's stance and source: "Denied by Ana Ruiz".
func Attribution(claim graph.Evidence, names Names) string {
	stance := english.Capital(string(claim.Stance))
	switch speaker := Speaker(claim, names); {
	case speaker != "" && claim.Stance == graph.Reported:
		return "Attributed to " + speaker
	case speaker != "":
		return stance + " by " + speaker
	case claim.Document == graph.AnalystDocument:
		return stance + ", by the analyst's account"
	case claim.Stance == graph.Stated && graph.IsRow(claim.Document):
		return "Stated by the list"
	case claim.Stance == graph.Stated:
		return "Stated by the article"
	}
	return stance + ", source not identified"
}

// Credit is a claim's Attribution once the analyst has checked it, and until then "Read as denied (source: Ana Ruiz)".
func Credit(claim graph.Evidence, names Names) string {
	if Checked(claim) {
		return Attribution(claim, names)
	}
	if speaker := Speaker(claim, names); speaker != "" {
		return "Read as " + string(claim.Stance) + " (source: " + speaker + ")"
	}
	return "Read as " + string(claim.Stance)
}
