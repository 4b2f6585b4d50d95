package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/news"
)

func followCommand() *cobra.Command {
	var out listing
	var kind graph.FollowKind
	cmd := &cobra.Command{
		Use:   "follow [NAME]",
		Short: "Follow an entity, a list, a story or a search, or show what you follow",
		Long: `Follow an entity or a list by its name, a story by its id, or the words of a search.
"hearsay news" then tells what is new about it. Without a name, show what you follow.`,
		Example: `  hearsay follow "Ana Ruiz"
  hearsay follow --kind search "port licence"
  hearsay follow`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withGraph(cmd.Context(), storeLocation(cmd), []access{toRead, toChange}[len(args)], func(g *derive.Graph) error {
				if len(args) > 0 {
					if err := follow(cmd, g, kind, args[0]); err != nil {
						return err
					}
				}
				all, err := news.Follows(cmd.Context(), g)
				if err != nil {
					return err
				}
				return out.print(cmd, all, func() error {
					rows := newTable(cmd.OutOrStdout(), "KIND", "NAME")
					for _, followed := range all {
						rows.row(followed.Kind, followed.Name)
					}
					return rows.Flush()
				})
			})
		},
	}
	kinds := []graph.FollowKind{graph.FollowEntity, graph.FollowList, graph.FollowStory, graph.FollowSearch}
	addWord(cmd, &kind, kinds, "kind", "the `kind` of thing: entity, list, story or search (default: a list of that name, or else an entity)")
	out.add(cmd)
	return cmd
}

func follow(cmd *cobra.Command, g *derive.Graph, kind graph.FollowKind, what string) error {
	if kind == "" {
		if _, err := news.Follow(cmd.Context(), g, graph.FollowList, what); !errors.Is(err, graph.ErrNotFound) {
			return err
		}
		kind = graph.FollowEntity
	}
	_, err := news.Follow(cmd.Context(), g, kind, what)
	return err
}

func unfollowCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "unfollow NAME",
		Short:   "Stop following something",
		Example: `  hearsay unfollow "Ana Ruiz"`,
		Args:    takes(1, 1),
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, args []string) error {
			return news.Unfollow(cmd.Context(), g, args[0])
		}),
	}
}

func newsCommand() *cobra.Command {
	var out listing
	var seen bool
	cmd := &cobra.Command{
		Use:   "news",
		Short: "Tell what is new among the things that you follow",
		Long: `Tell what is new among the things that you follow, since you last marked it as seen:
a possible match, a first denial, a step in a case, a new link, or a new independent
report of a known one. A mere copy is not news.`,
		Example: `  hearsay news
  hearsay news --seen --format json`,
		Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return withGraph(cmd.Context(), storeLocation(cmd), map[bool]access{false: toRead, true: toChange}[seen], func(g *derive.Graph) error {
				found, err := news.Read(cmd.Context(), g)
				if err != nil {
					return err
				}
				if found.Partial {
					cmd.PrintErrln("So much is new that only the strongest links were looked at.")
				}
				if err := out.print(cmd, found.Items, func() error { printNews(cmd, found); return nil }); err != nil || !seen {
					return err
				}
				return news.MarkSeen(cmd.Context(), g, found.Mark)
			})
		},
	}
	cmd.Flags().BoolVar(&seen, "seen", false, "then mark it all as seen")
	out.add(cmd)
	return cmd
}

func printNews(cmd *cobra.Command, found news.News) {
	if len(found.Items) == 0 {
		cmd.PrintErrln(`Nothing is new. "hearsay follow" shows what you follow.`)
	}
	articles := map[string]string{}
	for _, document := range found.Cited.Documents {
		articles[document.ID] = document.Label()
	}
	for _, item := range found.Items {
		fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", item.Change.Label(), printable(item.Sentence))
		if item.Match != nil {
			fmt.Fprintf(cmd.OutOrStdout(), "  %s\n", printable(item.Match.Reason))
			continue
		}
		if item.Caveat != "" {
			fmt.Fprintf(cmd.OutOrStdout(), "  %s\n", printable(item.Caveat))
		}
		for _, claim := range item.Link.Claims {
			fmt.Fprintf(cmd.OutOrStdout(), "  “%s” (%s)\n", printable(claim.Quote), printable(articles[claim.Document]))
		}
	}
}
