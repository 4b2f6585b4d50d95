package main

import (
	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

// filterFlags are the explorer's filters.
type filterFlags struct {
	given graph.Filter
}

func (f *filterFlags) add(cmd *cobra.Command) {
	given := &f.given
	addWords(cmd, &given.Types, graph.EntityTypes(), "type", "only links between entities of these `types`")
	addWords(cmd, &given.Predicates, graph.Predicates(), "predicate", "only links with these `predicates`")
	addWords(cmd, &given.Stances, graph.Stances(), "stance", "only links with a claim of these `stances`")
	addWords(cmd, &given.Statuses, graph.Statuses(), "status", "only links with these `statuses`")
	addConfidence(cmd, &given.Confidence)
	cmd.Flags().Var(count{value: &given.Origins}, "min-origins", "only links that at least `N` independent reports assert")
	cmd.Flags().StringArrayVar(&given.Sources, "source", nil, "only claims credited to the entity of this `name` (repeatable)")
	cmd.Flags().StringArrayVar(&given.Outlets, "outlet", nil, "only claims in the outlet of this `name` (repeatable)")
	cmd.Flags().StringVar(&given.From, "since", "", "only claims from this `date` on: YYYY, YYYY-MM or YYYY-MM-DD")
	cmd.Flags().StringVar(&given.To, "until", "", "only claims up to this `date`")
	cmd.PreRunE = f.validate
}

func (f *filterFlags) validate(*cobra.Command, []string) error {
	if err := f.given.Validate(); err != nil {
		return err
	}
	// A year or a month takes in all its days, so only the part that both dates have is compared.
	since, until := f.given.From, f.given.To
	if shared := min(len(since), len(until)); since[:shared] > until[:shared] {
		return usagef("--since %s is after --until %s", since, until)
	}
	return nil
}

// over returns a filter, such as a saved view's, with the flags that were given in place of its own settings.
func (f *filterFlags) over(cmd *cobra.Command, g *derive.Graph, base graph.Filter) (graph.Filter, error) {
	sources, err := findAll(cmd.Context(), g, f.given.Sources)
	for flag, set := range map[string]func(){
		"type":           func() { base.Types = f.given.Types },
		"predicate":      func() { base.Predicates = f.given.Predicates },
		"stance":         func() { base.Stances = f.given.Stances },
		"status":         func() { base.Statuses = f.given.Statuses },
		"min-confidence": func() { base.Confidence = f.given.Confidence },
		"min-origins":    func() { base.Origins = f.given.Origins },
		"source":         func() { base.Sources = sources },
		"outlet":         func() { base.Outlets = f.given.Outlets },
		"since":          func() { base.From = f.given.From },
		"until":          func() { base.To = f.given.To },
	} {
		if cmd.Flags().Changed(flag) {
			set()
		}
	}
	return base, err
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
