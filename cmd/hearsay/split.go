package main

import (
	"context"
	"errors"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
)

func splitCommand() *cobra.Command {
	request := &derive.Request{Kind: graph.Split}
	cmd := &cobra.Command{
		Use:   "split NAME",
		Short: "Make some of an entity's aliases, or its mentions in some articles, an entity of their own",
		Example: `  hearsay split "Ana Ruiz" --alias "Anna Ruiz"
  hearsay split "Ana Ruiz" --document harbour.txt
  hearsay split "Ana Ruiz" --mention harbour.txt:120-128`,
		Args: takes(1, 1),
	}
	cmd.Flags().StringArrayVar(&request.Names, "alias", nil, "a `name` that leaves (repeatable)")
	cmd.Flags().StringArrayVar(&request.Documents, "document", nil, "the name or id of an `article` whose mentions leave (repeatable)")
	cmd.Flags().Func("mention", "one mention that leaves, as `ARTICLE:START-END` in code points (repeatable)", func(text string) error {
		mention, err := parseMention(text)
		request.Mentions = append(request.Mentions, mention)
		return err
	})
	cmd.MarkFlagsOneRequired("alias", "document", "mention")
	return deciding(cmd, request, func(ctx context.Context, g *derive.Graph, args []string, request *derive.Request) (err error) {
		if request.Documents, err = findDocuments(ctx, g, request.Documents); err != nil {
			return err
		}
		articles, err := findDocuments(ctx, g, each(request.Mentions, func(mention graph.MentionRef) string { return mention.Document }))
		if err != nil {
			return err
		}
		for i, id := range articles {
			request.Mentions[i].Document = id
		}
		return onEntities(ctx, g, args, request)
	})
}

var mentionPattern = regexp.MustCompile(`^(.+):(\d{1,9})-(\d{1,9})$`)

// parseMention leaves the article's name where its id will be.
func parseMention(text string) (mention graph.MentionRef, err error) {
	parts := mentionPattern.FindStringSubmatch(text)
	if parts == nil {
		return mention, errors.New("use ARTICLE:START-END, such as harbour.txt:120-128")
	}
	mention.Document = parts[1]
	mention.Start, _ = strconv.Atoi(parts[2])
	mention.End, _ = strconv.Atoi(parts[3])
	return mention, nil
}
