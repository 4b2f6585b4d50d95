package questions_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"hearsay/graph"
	"hearsay/graph/questions"
	"hearsay/graph/storetest"
)

func sentences(answer questions.Answer) (all []string) {
	for _, finding := range answer.Findings {
		all = append(all, string(finding.Kind)+" "+finding.Sentence)
	}
	return all
}

func TestAnAnswerNeverSaysMoreThanItsQuotes(t *testing.T) {
	asker := world(t)
	must(asker.Graph.AddReadings(t.Context(), storetest.Article("later",
		"Omar Bashiri/P LEADS Sudan/L", "Kestrel Mining/O FUNDS:paid Ida Berg/P $100", "Kestrel Mining/O FUNDS:bribed Ida Berg/P alleged",
		"Kestrel Mining/O FUNDS:paid Per Holm/P", "Kestrel Mining/O FUNDS:bribed Per Holm/P denied",
	)))
	for question, want := range map[string][]string{
		"Who arms the Coast Front?": {
			"Eritrea (reported). Only denied, and so no answer: one link.",
			"answer Reported: Eritrea arms the Coast Front.", "denied Denied: Sudan arms the Coast Front.",
		},
		"Who leads the countries that arm the Coast Front?": {
			"No article here was read as saying so.", "denied Denied: Sudan arms the Coast Front.", "step Reported: Eritrea arms the Coast Front.",
		},
		"Who did Kestrel bribe?": {
			"Ida Berg (alleged). Only denied, and so no answer: one link.",
			"answer Alleged: Kestrel Mining bribed Ida Berg.", "denied Denied: Kestrel Mining bribed Per Holm.",
		},
		"Who arrested Dresk?": {
			"The Nairobi Police.", "answer Stated: The Nairobi Police arrested Pavel Dresk (1 August 2019); Pavel Dresk denied wrongdoing.",
		},
		"Who lent to Dresk in 2018?": {"No article here was read as saying so.", "related", "related"},
	} {
		answer := must(asker.Ask(t.Context(), question))
		if got := append([]string{answer.Summary}, sentences(answer)...); !slices.EqualFunc(got, want, strings.HasPrefix) {
			t.Errorf("%s\n got %q\nwant %q", question, got, want)
		}
	}
}

func TestNamesDoNotSwallowOffencesOrDescriptions(t *testing.T) {
	asker := world(t)
	must(asker.Graph.AddReadings(t.Context(), storetest.Article("later",
		`Tax Division/O PROSECUTES:charged Boris Kolev/P over "tax evasion"`, "Medicare/O FUNDS Boris Kolev/P by two officials/G",
		`Nadia Kolar/P INVOLVED_IN:convicted case over "Medicare fraud"`, "Kestrel Mining/O PRESSURES three marine scientists/G",
	)))
	for _, line := range []string{
		"Who was charged with tax evasion? | Boris Kolev", "who faces tax charges | Boris Kolev", "Who was convicted of Medicare fraud? | Nadia Kolar",
		"Who threatened the marine scientists? | Kestrel Mining", `Who funds Kolev, according to "officials"? | Medicare`, "What do officials say about Kolev? | Medicare; Boris Kolev",
	} {
		if got, answer := grade(t, asker, line); got != right {
			t.Errorf("%s: %s%s → %s", line, answer.Problem, answer.Understood, answer.Summary)
		}
	}
}

func TestALongAnswerIsCutAndSaysSo(t *testing.T) {
	asker := world(t)
	asker.Limit = 1
	answer := must(asker.Ask(t.Context(), "Who was charged?"))
	if len(answer.Answers) != 1 || answer.Total < 3 || !strings.HasPrefix(answer.Summary, "Three answers: ") || !strings.Contains(answer.Summary, "2 more") {
		t.Error(answer.Total, answer.Summary)
	}
}

func TestAnAmbiguousNameAsksWhichAndItsIDSettlesIt(t *testing.T) {
	asker := world(t)
	answer := must(asker.Ask(t.Context(), "What did Smith found?"))
	if answer.Choice == nil || !slices.Equal(names(answer.Choice.Entities), []string{"john smith", "mary smith"}) || len(answer.Answers) > 0 {
		t.Fatal(answer.Problem, answer.Summary)
	}
	mary := must(asker.Graph.Find(t.Context(), "Mary Smith"))
	if answer = must(asker.Ask(t.Context(), "What did "+mary.ID+" found?")); !slices.Equal(names(answer.Answers), []string{"verdana union"}) {
		t.Error(answer.Problem, answer.Summary)
	}
}

func TestQuestionsComplete(t *testing.T) {
	asker := world(t)
	for typed, want := range map[string]string{
		"who bri": "Who bribed Pavel Dresk?", "Who bankrolls nor": "Who bankrolls Norvik Shipping?", "what does ana": "What does Ana Ruiz own?", "Dresk": "Who paid Pavel Dresk?",
	} {
		if got := must(asker.Complete(t.Context(), typed)); !slices.Contains(got, want) {
			t.Errorf("%s: %q", typed, got)
		}
	}
	for _, typed := range []string{"who ", "what ", "when ", "where ", "how ", "Norvik", "Eide", "Coast Front"} {
		for _, offered := range must(asker.Complete(t.Context(), typed)) {
			if answer := must(asker.Ask(t.Context(), offered)); len(answer.Answers) == 0 {
				t.Errorf("%s is offered, and gets: %s%s", offered, answer.Problem, answer.Summary)
			}
		}
	}
}

type cannedModel struct {
	reply string
	calls int
}

func (m *cannedModel) Complete(_ context.Context, _, _ string, schema json.RawMessage) (json.RawMessage, error) {
	if m.calls++; m.reply == "" || !json.Valid(schema) {
		return nil, errors.New("the endpoint is down")
	}
	return json.RawMessage(m.reply), nil
}

func TestAModelOnlyMakesFilters(t *testing.T) {
	asker := world(t)
	step := func(link, object string) string {
		return `{"wants": "entities", "steps": [{"subject": "?", "link": "` + link + `", "object": "` + object + `"}]}`
	}
	for reply, want := range map[string]string{
		step("FUNDS:lent", "Norvik"): "Meridian Bank.", step("FUNDS", "Dresk"): "no filters", step("NONE", "Norvik"): "no filters", step("LOVES", "Norvik"): "no filters",
		step("FUNDS:sued", "Norvik"): "no filters", step("FUNDS", "previous"): "no filters", `Norvik is a front`: "no filters", `{}`: "no filters", "": "the endpoint is down",
	} {
		asker.Model = &cannedModel{reply: reply}
		answer := must(asker.Ask(t.Context(), "Whose credit keeps Norvik afloat?"))
		if !strings.Contains(answer.Problem+answer.Summary, want) || answer.ByModel != (answer.Problem == "") {
			t.Errorf("%s: %s%s", reply, answer.Problem, answer.Summary)
		}
	}
	unneeded := &cannedModel{}
	asker.Model = unneeded
	for _, question := range []string{"Who owns Norvik?", "What does Smith lead?", "Who does not own Norvik?"} {
		if must(asker.Ask(t.Context(), question)); unneeded.calls > 0 {
			t.Fatalf("the model was asked %s", question)
		}
	}
}

func TestAnyWordsGetAProblemOrAnAnswerWithQuotes(t *testing.T) {
	asker := world(t)
	word := rapid.SampledFrom(strings.Fields(`who what which where how much many whose is was did does the of by to from with and that between 's "" Norvik Dresk Kenya Kenyan
		owns paid bribe charged charges fraud company owner lawyer former says denies accused bribing according connected in 2019 $5m xyzzy`))
	rapid.Check(t, func(r *rapid.T) {
		question := strings.Join(rapid.SliceOfN(word, 0, 7).Draw(r, "words"), " ")
		answer := must(asker.Ask(t.Context(), question))
		must(asker.Complete(t.Context(), question))
		if (answer.Problem == "") == (answer.Understood == "") || slices.ContainsFunc(answer.Links, func(l graph.Link) bool { return len(l.Claims) == 0 }) {
			r.Fatalf("%+v", answer)
		}
	})
}
