package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"hearsay/extractor/listfile"
	"hearsay/graph"
	"hearsay/graph/derive"
)

// mostNamedRows is how many bad rows of one list are named.
const mostNamedRows = 100

type importFlags struct {
	name       string
	options    listfile.Options
	vocabulary vocabularyFlag
}

func importCommand() *cobra.Command {
	var flags importFlags
	cmd := &cobra.Command{
		Use:   "import PATH...",
		Short: "Store lists and tables, and screen the articles against them",
		Long: `Store lists and tables, and screen the articles against them.

It reads tables of entities or links in CSV or XLSX, FollowTheMoney, OFAC's SDN files,
the UN's XML, ICIJ's Offshore Leaks files, and Hearsay's own exports. A publisher's files
in one folder are one list. A list replaces the one with its name, and your decisions hold.
A bad row is named and the rest is stored.`,
		Example: `  hearsay import suspects.csv
  hearsay import suspects.csv --list "Port inquiry" --type Person`,
		Args: func(cmd *cobra.Command, paths []string) error {
			return errors.Join(takes(1, many)(cmd, paths), flags.options.Validate())
		},
		RunE: flags.run,
	}
	cmd.Flags().StringVar(&flags.name, "list", "", "make all the files one list with this `name` (default: the file's or folder's)")
	cmd.Flags().Func("column", "what a column is, as `field=header`: name=Who, or ignore=Notes (repeatable)", flags.options.SetColumn)
	addWord(cmd, &flags.options.Type, graph.EntityTypes(), "type", "the `type` of the entities whose rows give none (default: guess)")
	cmd.Flags().StringVar(&flags.options.Predicate, "predicate", "", "the `predicate` of the links whose rows give none")
	cmd.Flags().Var(&flags.options.Encoding, "encoding", "the `encoding` of a table that is not UTF-8 (default: windows-1252)")
	flags.vocabulary.add(cmd)
	return cmd
}

func (f *importFlags) run(cmd *cobra.Command, paths []string) error {
	f.options.Glossary = f.vocabulary.Glossary
	found := listfile.Find(cmd.Context(), paths, f.name, f.options)
	defer found.Close()
	failed := len(found.Problems) > 0
	for _, problem := range found.Problems {
		cmd.PrintErrln("hearsay:", printable(problem.Error()))
	}
	for _, archive := range found.Unopened {
		cmd.PrintErrf("warning: %s: a ZIP file within a folder is not read; to import it, name it\n", printable(archive))
	}
	if len(found.Lists) == 0 {
		return errReported
	}
	return withGraph(cmd.Context(), storeLocation(cmd), toCreate, func(g *derive.Graph) error {
		for _, list := range found.Lists {
			stored, err := importList(cmd, g, list)
			if errors.Is(err, graph.ErrInvalid) {
				cmd.PrintErrln("hearsay:", printable(err.Error()))
			} else if err != nil {
				return err
			}
			failed = failed || err != nil || stored.Skipped > 0
		}
		matches, err := g.Matches(cmd.Context(), derive.MatchQuery{})
		if len(matches) > 0 {
			cmd.PrintErrf("Possible matches with the articles: %d. See \"hearsay matches\".\n", len(matches))
		}
		if err == nil && failed {
			return errReported
		}
		return err
	})
}

func importList(cmd *cobra.Command, g *derive.Graph, list listfile.List) (graph.List, error) {
	skipped, wipe := 0, ""
	job := derive.Import{Name: list.Name, Format: list.Format(), Items: list.Items(cmd.Context()), Skipped: func(where, cause string) {
		if skipped++; skipped <= mostNamedRows {
			cmd.PrintErrln(wipe+"skipped", printable(where+": "+cause))
		}
	}}
	if isTerminal(cmd.ErrOrStderr()) {
		wipe = "\r\x1b[K"
		job.Progress = func(done, total int) { cmd.PrintErrf("%sStoring row %d of %d", wipe, done, total) }
	}
	stored, err := g.Import(cmd.Context(), job)
	if cmd.PrintErr(wipe); err != nil {
		return stored, err
	}
	summary := fmt.Sprintf("Imported %s (%s): %s", printable(stored.Name), stored.Format, sizeOfList(stored))
	if skipped > 0 {
		summary += "; skipped " + plural(skipped, "row")
	}
	if skipped > mostNamedRows {
		summary += fmt.Sprintf(", of which the first %d are named", mostNamedRows)
	}
	cmd.PrintErrln(summary + ".")
	return stored, nil
}
