package main

import (
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
)

// filterFlags are the explorer's filters.
type filterFlags struct {
	given       graph.Filter
	story, text string
}

func (f *filterFlags) add(cmd *cobra.Command) {
	given := &f.given
	addWords(cmd, &given.Types, graph.EntityTypes(), "type", "only links between entities of these `types`")
	addWords(cmd, &given.Predicates, graph.Predicates(), "predicate", "only links with these `predicates`")
	addWords(cmd, &given.Stances, graph.Stances(), "stance", "only links with a claim of these `stances`")
	addWords(cmd, &given.Statuses, graph.Statuses(), "status", "only links with these `statuses`")
	addWords(cmd, &given.Acts, graph.Acts(), "act", "only deeds with these `acts`, such as bribed")
	addWords(cmd, &given.Steps, graph.Steps(), "step", "only cases with these `steps`, such as charged")
	cmd.Flags().Float64Var(&given.LeastAmount, "min-amount", 0, "only links with an amount of at least this `sum`")
	cmd.Flags().Float64Var(&given.MostAmount, "max-amount", 0, "only links with an amount of at most this `sum`")
	addCurrency(cmd, &given.Currency, "only links with an amount in the currency of this `code`, such as USD")
	addConfidence(cmd, &given.Confidence)
	cmd.Flags().BoolVar(&given.Confirmed, "confirmed", false, "only claims that you confirmed or added")
	cmd.Flags().Var(count{value: &given.Origins}, "min-origins", "only links that at least `N` independent reports assert")
	cmd.Flags().StringArrayVar(&given.Sources, "source", nil, "only claims credited to the entity of this `name` (repeatable)")
	cmd.Flags().StringArrayVar(&given.Outlets, "outlet", nil, "only claims in the outlet of this `name` (repeatable)")
	cmd.Flags().StringVar(&given.From, "since", "", "only claims from this `date` on: YYYY, YYYY-MM or YYYY-MM-DD")
	cmd.Flags().StringVar(&given.To, "until", "", "only claims up to this `date`")
	cmd.Flags().StringArrayVar(&given.Documents, "document", nil, "only claims in the `article` of this name or id (repeatable)")
	cmd.Flags().StringVar(&f.story, "story", "", "only claims in the story of this `id`")
	cmd.Flags().StringVar(&f.text, "matching", "", "only claims in the articles that have these `words`")
	cmd.Flags().Var(count{value: &given.Listed}, "listed", "only links within `N` steps of what is or may be on a list; 1 is its own links")
	cmd.Flags().StringArrayVar(&given.Lists, "on-list", nil, "only links of what is or may be on the list of this `name` (repeatable)")
	cmd.Flags().StringArrayVar(&given.Attributes, "attribute", nil, "only links of what a list gives this `name=value` (repeatable)")
	cmd.Flags().BoolVar(&given.SurelyListed, "surely-listed", false, "only links of what is on a list, without possible matches")
	cmd.PreRunE = f.validate
}

func addCurrency(cmd *cobra.Command, code *string, usage string) {
	cmd.Flags().Func("currency", usage, func(text string) error {
		*code = strings.ToUpper(text)
		return nil
	})
}

func (f *filterFlags) validate(*cobra.Command, []string) error { return f.given.Validate() }

// over returns a filter, such as a saved view's, with the flags that were given in place of its own settings.
func (f *filterFlags) over(cmd *cobra.Command, g *derive.Graph, base graph.Filter) (graph.Filter, error) {
	ctx := cmd.Context()
	sources, err := findAll(ctx, g, f.given.Sources)
	if err != nil {
		return base, err
	}
	documents, err := findDocuments(ctx, g, f.given.Documents)
	if err != nil {
		return base, err
	}
	for flag, set := range map[string]func(){
		"type":           func() { base.Types = f.given.Types },
		"predicate":      func() { base.Predicates = f.given.Predicates },
		"stance":         func() { base.Stances = f.given.Stances },
		"status":         func() { base.Statuses = f.given.Statuses },
		"act":            func() { base.Acts = f.given.Acts },
		"step":           func() { base.Steps = f.given.Steps },
		"min-amount":     func() { base.LeastAmount = f.given.LeastAmount },
		"max-amount":     func() { base.MostAmount = f.given.MostAmount },
		"currency":       func() { base.Currency = f.given.Currency },
		"min-confidence": func() { base.Confidence = f.given.Confidence },
		"confirmed":      func() { base.Confirmed = f.given.Confirmed },
		"min-origins":    func() { base.Origins = f.given.Origins },
		"source":         func() { base.Sources = sources },
		"outlet":         func() { base.Outlets = f.given.Outlets },
		"since":          func() { base.From = f.given.From },
		"until":          func() { base.To = f.given.To },
		"listed":         func() { base.Listed = f.given.Listed },
		"on-list":        func() { base.Lists = f.given.Lists },
		"attribute":      func() { base.Attributes = f.given.Attributes },
		"surely-listed":  func() { base.SurelyListed = f.given.SurelyListed },
		"document":       func() { base.Documents = documents },
	} {
		if cmd.Flags().Changed(flag) {
			set()
		}
	}
	return scope.Filter{Filter: base, Story: f.story, Text: f.text}.Resolve(ctx, g, func() (stories.Archive, error) { return stories.Find(ctx, g) })
}

// resolve finds the entities of some names, and makes the filter.
func (f *filterFlags) resolve(cmd *cobra.Command, g *derive.Graph, names []string) ([]string, graph.Filter, error) {
	ids, err := findAll(cmd.Context(), g, names)
	if err != nil {
		return nil, graph.Filter{}, err
	}
	filter, err := f.over(cmd, g, graph.Filter{})
	return ids, filter, err
}
