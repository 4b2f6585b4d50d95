package main

import (
	"io"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// release is set by the linker in a release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); release == "" && ok {
		return info.Main.Version
	}
	return release
}

func rootCommand(stdout io.Writer) *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "hearsay",
		Short: "Read news articles into a graph of who is linked to whom, and who says so",
		Long: `Hearsay reads news articles into a graph of who is linked to whom, and who says so.

Data goes to standard output, and progress and errors to standard error. The exit
status is 0 for success, 1 if anything failed and 2 for bad usage.`,
		Example: `  hearsay serve articles/
  hearsay export --entity "Ana Ruiz" --output ruiz.docx`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(stdout)
	root.PersistentFlags().String(storeFlag, defaultStore, "a SQLite `file`, or a neo4j:// or bolt:// URL; NEO4J_URI replaces the default")

	group := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, command := range commands {
			command.GroupID = title
			root.AddCommand(command)
		}
	}
	group("Read and explore:", serveCommand(), ingestCommand(), extractCommand(), exportCommand())
	group("Look things up:", searchCommand(), evidenceCommand(), pathsCommand(), storiesCommand(), casesCommand(), moneyCommand(),
		disputesCommand(), spreadCommand(), suggestionsCommand(), statusCommand())
	group("Ask:", askCommands()...)
	group("Lists, news and colleagues:", listCommands()...)
	group("Decide:", mergeCommand(), splitCommand(), notSameCommand(), renameCommand(), retypeCommand(), hideCommand(),
		aliasesCommand(), confirmCommand(), rejectCommand(), correctCommand(), addLinkCommand(), editCommand(), removeDocumentCommand(),
		noteCommand(), decisionsCommand(), undoCommand())
	group("Look after a store:", copyCommand(), checkCommand(), rereadCommand(), dismissCommand(), healthCommand())
	refuseUnknownTopics(root)
	return root
}

// refuseUnknownTopics makes a misspelt argument of help or completion bad
// usage. Cobra's own commands would print their help and succeed.
func refuseUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, command := range root.Commands() {
		switch command.Name() {
		case "help":
			command.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		case "completion":
			command.Run = command.HelpFunc()
		}
	}
}
