package main

import (
	"context"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func addLinkCommand() *cobra.Command {
	request := &derive.Request{Kind: graph.AddLink}
	cmd := &cobra.Command{
		Use:   "add-link SUBJECT PREDICATE OBJECT",
		Short: "Add a link of your own, with its note",
		Long: `Add a link of your own, with a note that says how you know.
For a step in the subject's own case, give INVOLVED_IN, an empty object, and the step as --act.
For an entity that is not in the graph yet, write its type first: "Person:Ana Ruiz".`,
		Example: `  hearsay add-link "Ana Ruiz" OWNS Norvik --note "Company register, 2021"
  hearsay add-link "Ana Ruiz" RELATED_TO "Person:Per Holm" --phrase "shares an office with"
  hearsay add-link "Ana Ruiz" INVOLVED_IN "" --act cleared --date 2021-05 --note "The court's ruling"`,
		Args: takes(3, 3),
	}
	source := cmd.Flags().String("source", "", "the `name` of who says it")
	addWord(cmd, &request.Stance, graph.Stances(), "stance", "its `stance` (default: stated)")
	cmd.Flags().StringVar(&request.Note, "note", "", "how you know")
	cmd.Flags().StringVar(&request.Phrase, "phrase", "", "the wording of a RELATED_TO link")
	cmd.Flags().StringVar(&request.Date, "date", "", "the `date` on which it happened")
	addDetails(cmd, request)
	var vocabulary vocabularyFlag
	vocabulary.add(cmd)
	return deciding(cmd, request, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		if term, own := vocabulary.Find(args[1]); own {
			request.Predicate, request.Phrase = graph.RelatedTo, term.Phrase
		} else if request.Predicate, err = wordOf(args[1], graph.Predicates()); err != nil {
			return err
		}
		return findEnds(ctx, g, request, args[0], args[2], *source)
	})
}
