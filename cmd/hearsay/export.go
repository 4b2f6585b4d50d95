package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
	"hearsay/graph/export"
)

var binaryFormats = []string{"docx", "png", "xlsx"}

type exportFlags struct {
	filterFlags
	request      export.Request
	names        []string
	view, output string
}

func exportCommand() *cobra.Command {
	flags := exportFlags{request: export.Request{Depth: 1}}
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write the graph, or part of it, as a report, a figure or data",
		Example: `  hearsay export --format json > graph.json
  hearsay export --entity Norvik --depth 2 --output norvik.docx
  hearsay export --view "Chapter 2" --output figure.svg
  hearsay export --min-origins 2 --since 2012 --output graph.graphml`,
		Args: flags.check,
		RunE: onGraph(toRead, flags.run),
	}
	formats := formatNames()
	addWord(cmd, &flags.request.Format, formats, "format", "the `format`: "+strings.Join(formats, ", ")+" (default: that of --output, else json)")
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "the `file` to write (default: standard output)")
	cmd.Flags().StringArrayVar(&flags.names, "entity", nil, "only the entity of this `name` and those around it (repeatable)")
	cmd.Flags().Var(count{value: &flags.request.Depth}, "depth", "take in what lies within `N` links of each --entity")
	cmd.Flags().StringVar(&flags.view, "view", "", "only the saved view of this `name`, as it was laid out")
	cmd.Flags().StringVar(&flags.request.Title, "title", "", "the title of a report or figure")
	cmd.Flags().StringVar(&flags.request.Note, "note", "", "a remark to open a report with")
	cmd.Flags().BoolVar(&flags.request.OnlyConfirmed, "only-confirmed", false, "only what you confirmed or added, with its denials and answers")
	cmd.Flags().BoolVar(&flags.request.Everything, "everything", false, "lift the limits that keep a report short and a figure legible")
	cmd.Flags().BoolVar(&flags.request.WithoutNotes, "without-notes", false, "leave out your notes, and the reasons for your decisions")
	addWord(cmd, &flags.request.Figure, export.Figures(), "figure", "the `kind` of figure: "+strings.Join(export.Figures(), " or "))
	cmd.MarkFlagsMutuallyExclusive("entity", "view")
	flags.add(cmd)
	return cmd
}

func formatNames() (names []string) {
	for _, format := range export.Formats() {
		names = append(names, format.Name)
	}
	return names
}

// check also settles the format.
func (f *exportFlags) check(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return usagef("%q has no flag before it; give a file with --output, and a name with --entity, in quotes if it has spaces", args[0])
	}
	if cmd.Flags().Changed("depth") && len(f.names) == 0 && f.view == "" {
		return usagef("--depth needs --entity or --view")
	}
	if sameFile(f.output, storeLocation(cmd)) {
		return usagef("--output names the store itself")
	}
	extension := strings.ToLower(filepath.Ext(f.output))
	if f.request.Format != "" || extension == "" {
		f.request.Format = cmp.Or(f.request.Format, "json")
		return nil
	}
	for _, format := range export.Formats() {
		if extension == format.Extension || extension == "."+format.Name {
			f.request.Format = format.Name
			return nil
		}
	}
	return usagef("no format goes by %s; the formats for --format are %s", extension, strings.Join(formatNames(), ", "))
}

func (f *exportFlags) run(cmd *cobra.Command, g *derive.Graph, _ []string) (err error) {
	request := f.request
	if request.Entities, err = findAll(cmd.Context(), g, f.names); err != nil {
		return err
	}
	if len(f.names) == 0 && !cmd.Flags().Changed("depth") {
		request.Depth = 0
	}
	if f.view != "" {
		view, err := g.View(cmd.Context(), f.view)
		if err != nil {
			return err
		}
		request = request.WithView(view)
	}
	if request.Filter, err = f.over(cmd, g, request.Filter); err != nil {
		return err
	}
	write := func(w io.Writer) error { return export.Write(cmd.Context(), w, g, request) }
	switch {
	case f.output != "" && f.output != "-":
		return writeFile(f.output, write)
	case isTerminal(cmd.OutOrStdout()) && slices.Contains(binaryFormats, request.Format):
		return usagef("%s is not text; name a file with --output", request.Format)
	}
	return write(cmd.OutOrStdout())
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}
