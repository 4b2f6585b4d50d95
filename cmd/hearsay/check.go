package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"hearsay/graph/derive"
)

func checkCommand() *cobra.Command {
	var rebuild bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Verify the store, or rebuild its graph",
		Long: `Verify that the store is undamaged, and that its graph is the one that follows
from its readings and decisions. Without --rebuild it changes nothing.`,
		Example: `  hearsay check
  hearsay check --rebuild`,
		Args: takes(0, 0),
		// Even a check needs to write: it tries a rebuild, and rolls it back.
		RunE: onGraph(toChange, func(cmd *cobra.Command, g *derive.Graph, _ []string) error {
			if rebuild {
				if err := g.Rebuild(cmd.Context()); err != nil {
					return err
				}
			}
			return check(cmd, g)
		}),
	}
	cmd.Flags().BoolVar(&rebuild, "rebuild", false, "first derive the graph anew from the readings and decisions")
	return cmd
}

func check(cmd *cobra.Command, g *derive.Graph) error {
	problems, err := g.Check(cmd.Context())
	for _, problem := range problems {
		cmd.Println(printable(problem))
	}
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return fmt.Errorf(`the store has %s; "hearsay check --rebuild" derives its graph anew`, plural(len(problems), "problem"))
	}
	cmd.Println("The store is sound.")
	return nil
}
