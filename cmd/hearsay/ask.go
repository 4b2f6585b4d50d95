package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/questions"
)

func askCommands() []*cobra.Command { return []*cobra.Command{askCommand(), mcpCommand()} }

func askCommand() *cobra.Command {
	var output listing
	var reader readerFlags
	limit := questions.DefaultLimit
	cmd := &cobra.Command{
		Use:   "ask QUESTION",
		Short: "Answer a question in plain words, with the quotes",
		Long: `Answer a question in plain words, with who says so and the quotes.

A link that is only denied is shown as denied, and is never an answer. A question
that is not understood, or has a name that could be several, has exit status 1.`,
		Example: `  hearsay ask "Who bankrolls Norvik?"
  hearsay ask "Who was charged with fraud in 2019?" --format json
  hearsay ask "Who owns the firms that paid Dresk?"`,
		Args: takes(1, many),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, words []string) error {
			asking, err := reader.asking()
			if err != nil {
				return err
			}
			answer, err := questions.Asker{Graph: g, Model: asking.Model, Limit: limit}.Ask(cmd.Context(), strings.Join(words, " "))
			if err != nil {
				return err
			}
			if err := output.print(cmd, answer, func() error { printAnswer(cmd, answer); return nil }); err != nil || answer.Problem == "" {
				return err
			}
			printProblem(cmd, answer)
			return errReported
		}),
	}
	cmd.Flags().Var(count{value: &limit, least: 1}, "limit", "give at most `N` links")
	output.add(cmd)
	reader.addEndpoint(cmd)
	return cmd
}

var findingHeadings = map[questions.Kind]string{
	questions.Leading: "On the way:", questions.Denied: "Only denied:", questions.Related: "Not what was asked, but near it:",
}

const mostQuotes = 3

func printAnswer(cmd *cobra.Command, answer questions.Answer) {
	if answer.Problem != "" {
		return
	}
	by := ""
	if answer.ByModel {
		by = " by the language model"
	}
	cmd.Printf("Understood%s as: %s\n\n%s\n", by, printable(answer.Understood), printable(answer.Summary))
	kind, shown := questions.Answering, 0
	for i, finding := range answer.Findings {
		if finding.Kind != kind {
			cmd.Printf("\n%s\n", findingHeadings[finding.Kind])
		}
		if kind = finding.Kind; kind == questions.Answering || kind == questions.Denied {
			shown++
		}
		cmd.Printf("\n%s [%s]\n", printable(finding.Sentence), finding.Link)
		printCitations(cmd, answer.Links[i].Claims, answer.Subgraph)
	}
	if shown < answer.Total {
		cmd.PrintErrf("These are the strongest %d of %s. --limit gives more.\n", shown, plural(answer.Total, "link"))
	}
	if answer.Partial {
		cmd.PrintErrln("The graph is so large that only its strongest links were searched.")
	}
}

func printCitations(cmd *cobra.Command, claims []graph.Evidence, sub graph.Subgraph) {
	cited := questions.Cite(claims, sub, mostQuotes)
	for _, c := range cited {
		about := slices.DeleteFunc([]string{c.Title, c.Outlet, c.Date, c.Review}, func(part string) bool { return part == "" })
		cmd.Printf("  %s: “%s”\n    %s\n", printable(c.Attribution), printable(c.Quote), printable(strings.Join(about, ", ")))
	}
	if more := len(claims) - len(cited); more > 0 {
		cmd.Printf("  And %s, which --format json gives.\n", plural(more, "more quote"))
	}
}

func printProblem(cmd *cobra.Command, answer questions.Answer) {
	cmd.PrintErrln("hearsay:", printable(answer.Problem))
	if answer.Choice == nil {
		cmd.PrintErrln(`"hearsay search --text WORDS" finds articles by their words.`)
		return
	}
	for _, e := range answer.Choice.Entities {
		cmd.PrintErrf("  %s (%s, %s, id %s)\n", printable(e.Name), e.Type, plural(e.Documents, "article"), e.ID)
	}
	cmd.PrintErrln("Ask again with its whole name, or its id.")
}
