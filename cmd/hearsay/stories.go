package main

import (
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/analysis/scope"
	"hearsay/graph/analysis/stories"
	"hearsay/graph/derive"
	"hearsay/graph/wording"
)

func storiesCommand() *cobra.Command {
	var flags findingsFlags
	cmd := &cobra.Command{
		Use:   "stories",
		Short: "List the stories that the articles tell, the largest first",
		Long: `List the stories that the articles tell, the largest first, each with its leading claim.
The id in brackets is the one that --story takes.`,
		Example: "  hearsay stories --since 2012",
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			ctx := cmd.Context()
			filter, err := flags.over(cmd, g, graph.Filter{})
			if err != nil {
				return err
			}
			archive, err := stories.Find(ctx, g)
			if err != nil {
				return err
			}
			cited := sync.OnceValues(func() (scope.Cited, error) { return scope.CitedBy(ctx, g, filter) })
			articles, partial, err := scope.Articles(filter, cited)
			if err != nil {
				return err
			}
			leads := func(shown []stories.Story) (graph.Subgraph, error) { return scope.Leads(ctx, g, shown, filter, cited) }
			return printFindings(cmd, &flags, "story", archive.Having(articles), !archive.Partial && !partial, leads, func(story stories.Story, sub graph.Subgraph) {
				dates := story.First
				if story.Last != story.First {
					dates += " to " + story.Last
				}
				printLine(cmd, "%s (%s) [%s]", story.Title, joined("; ", plural(story.Documents, "article"), dates, strings.Join(story.Outlets, ", ")), story.ID)
				if lead, found := linkIn(sub, story.Lead); found {
					printLine(cmd, "  %s", wording.OfLink(lead, wording.NamesIn(sub)).Sentence)
				}
			})
		}),
	}
	flags.add(cmd)
	return cmd
}
