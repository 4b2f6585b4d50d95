package questions

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"hearsay/graph"
	"hearsay/graph/internal/lists"
	"hearsay/graph/internal/words"
)

// Model is a language model. It is sent the question alone, and nothing of the graph.
type Model interface {
	// Complete gives the model's reply to an input under some instructions. The reply follows a JSON schema.
	Complete(ctx context.Context, instructions, input string, schema json.RawMessage) (json.RawMessage, error)
}

//go:embed model.txt
var modelInstructions string

// modelQuery is a Query in a flat form, which small models fill in more surely.
type modelQuery struct {
	Wants Wanted
	Steps []struct{ Subject, Link, Object, Matter, From, To, Source string }
}

var modelRequest = sync.OnceValues(func() (string, json.RawMessage) {
	instructions, links := modelInstructions, []string{"ANY", "NONE"}
	for _, d := range graph.Definitions() {
		instructions, links = instructions+fmt.Sprintf("%s: %s\n", d.Predicate, d.Covers), append(links, string(d.Predicate))
		for _, act := range d.Acts {
			link := fmt.Sprintf("%s:%s", d.Predicate, act.Act)
			instructions, links = instructions+fmt.Sprintf("%s: %s\n", link, act.Covers), append(links, link)
		}
	}
	type object = map[string]any
	record := func(properties object) object {
		return object{"type": "object", "properties": properties, "required": slices.Sorted(maps.Keys(properties)), "additionalProperties": false}
	}
	text := object{"type": "string", "maxLength": 100}
	step := record(object{"subject": text, "link": object{"type": "string", "enum": links}, "object": text, "matter": text, "from": text, "to": text, "source": text})
	schema, _ := json.Marshal(record(object{ // plain maps cannot fail
		"wants": object{"type": "string", "enum": allWanted}, "steps": object{"type": "array", "items": step, "minItems": 1, "maxItems": 2},
	}))
	return instructions, schema
})

// askModel answers the model's query. If the model fails or makes none that holds, the rules' own answer stands, and says so.
func (a Asker) askModel(f *finder, question string, unanswered Answer) (Answer, error) {
	instructions, schema := modelRequest()
	reply, err := a.Model.Complete(f.ctx, instructions, question, schema)
	if err != nil {
		unanswered.Problem += " The language model could not be asked: " + err.Error()
		return unanswered, f.ctx.Err()
	}
	query, ok := readReply(reply, question)
	if !ok {
		unanswered.Problem += " The language model made no filters of it either."
		return unanswered, nil
	}
	answer, err := a.answer(f, query)
	answer.ByModel = true
	return answer, err
}

// readReply refuses a name or a matter that is not in the question, so that a model cannot ask about something else.
func readReply(reply json.RawMessage, question string) (Query, bool) {
	var flat modelQuery
	ok := json.Unmarshal(reply, &flat) == nil && len(flat.Steps) > 0
	typed := func(text string) string {
		ok = ok && (text == "" || strings.Contains(words.Key(question), words.Key(text)))
		return text
	}
	query := Query{Wants: flat.Wants}
	for _, made := range flat.Steps {
		step := readHeading(made.Link).step()
		step.Matter, step.From, step.To, step.Source.Name = typed(made.Matter), made.From, made.To, typed(made.Source)
		for side, text := range map[graph.End]string{graph.SubjectEnd: made.Subject, graph.ObjectEnd: made.Object} {
			text, asked := strings.CutSuffix(strings.TrimSpace(text), "?")
			if asked {
				ok, step.Find = ok && step.Find == "", side
			}
			if step.end(side).Previous = text == "previous"; text != "previous" {
				step.end(side).Name = typed(text)
			}
		}
		query.Steps = append(query.Steps, step)
	}
	if !ok || slices.Contains(lists.Map(query.Steps, func(s Step) graph.Predicate { return s.Predicate }), "NONE") {
		return query, false
	}
	return settle(query)
}
