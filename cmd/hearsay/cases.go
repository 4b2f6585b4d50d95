package main

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis"
	"hearsay/graph/analysis/cases"
	"hearsay/graph/derive"
	"hearsay/graph/wording"
)

func casesCommand() *cobra.Command {
	var flags findingsFlags
	cmd := &cobra.Command{
		Use:   "cases [NAME]",
		Short: "List each party's steps in order, from accusation to acquittal",
		Long: `List the cases, or those against or brought by one entity, the most reported first.
A filter chooses cases, and each keeps all its steps and the party's answer.`,
		Example: `  hearsay cases "Ana Ruiz"
  hearsay cases --step cleared`,
		Args: takes(0, 1),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, names []string) error {
			ids, filter, err := flags.resolve(cmd, g, names)
			if err != nil {
				return err
			}
			all, complete, err := cases.List(cmd.Context(), g, cmp.Or(ids...), filter)
			if err != nil {
				return err
			}
			cite := func(shown []cases.Case) (graph.Subgraph, error) {
				var links []string
				for _, c := range shown {
					links = append(links, c.Links...)
				}
				return analysis.Cite(cmd.Context(), g, links, nil, cases.Whole(filter))
			}
			return printFindings(cmd, &flags, "case", all, complete, cite, func(c cases.Case, sub graph.Subgraph) {
				names := wording.NamesIn(sub)
				printLine(cmd, "%s %s (%s)", names(c.Party).Name, c.Standing, joined("; ", strings.Join(c.Matters[:min(3, len(c.Matters))], ", "), plural(c.Documents, "article")))
				for _, step := range c.Steps {
					printLine(cmd, "  %s", joined("; ", step.Phrase, step.Date, wording.Amount(step.Amount), prefixed("by ", namesOf(step.By, names))))
					printBest(cmd, sub, step.Claims, "    ")
				}
			})
		}),
	}
	flags.add(cmd)
	return cmd
}
