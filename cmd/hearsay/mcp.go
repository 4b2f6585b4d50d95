package main

import (
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"hearsay/graph/derive"
	"hearsay/graph/questions"
	"hearsay/server/assistant"
)

func mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mcp",
		Short: "Let an assistant read the graph, by the Model Context Protocol",
		Long: `Speak the Model Context Protocol on standard input and output, so that an assistant
can search, ask, and read entities, evidence, paths and articles. It changes nothing.`,
		Example: `  hearsay mcp --store archive.db`,
		Args:    takes(0, 0),
		RunE: onGraph(toRead, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			transport := &mcp.IOTransport{Reader: io.NopCloser(cmd.InOrStdin()), Writer: keptOpen{cmd.OutOrStdout()}}
			return assistant.New(questions.Asker{Graph: g}, version()).Run(cmd.Context(), transport)
		}),
	}
}

type keptOpen struct{ io.Writer }

func (keptOpen) Close() error { return nil }
