package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var recordIn = flag.String("record", "", "record today's commands, flags and printed fields in this folder")

// offered lists each command, each flag with its type, short form and default, and each field of a printed reading.
func offered(t *testing.T) []string {
	root := rootCommand(io.Discard)
	var lines []string
	for _, command := range append([]*cobra.Command{root}, root.Commands()...) {
		lines = append(lines, command.CommandPath())
		command.InitDefaultVersionFlag()
		command.LocalFlags().VisitAll(func(f *pflag.Flag) {
			name := command.CommandPath() + " --" + f.Name
			lines = append(lines, strings.TrimSpace(fmt.Sprint(name, " ", f.Value.Type(), " ", f.DefValue)))
			if f.Shorthand != "" {
				lines = append(lines, name+" -"+f.Shorthand)
			}
		})
	}

	file := filepath.Join(t.TempDir(), "article.txt")
	must(t, os.WriteFile(file, []byte("Ana Ruiz is the chief executive of Norvik Shipping."), 0o600))
	printed, _ := hearsay(t, "extract", file)
	var reading map[string]any
	must(t, json.Unmarshal([]byte(printed), &reading))
	fields := map[string]bool{}
	for key, value := range reading {
		fields["a reading has "+key] = true
		items, _ := value.([]any)
		for _, item := range items {
			object, _ := item.(map[string]any)
			for field := range object {
				fields["a reading has "+key+"[]."+field] = true
			}
		}
	}
	// Whether a post is read depends on the weights.
	delete(fields, "a reading has claims[].post")
	return append(lines, slices.Sorted(maps.Keys(fields))...)
}

func TestEveryReleasedCommandAndFlagIsStillThere(t *testing.T) {
	today := offered(t)
	if *recordIn != "" {
		must(t, os.WriteFile(filepath.Join(*recordIn, "commands.txt"), []byte(strings.Join(today, "\n")+"\n"), 0o600))
	}
	lists, err := filepath.Glob(repository + "/internal/released/testdata/*/commands.txt")
	if err != nil || len(lists) == 0 {
		t.Fatalf("no release is recorded: %v", err)
	}
	for _, list := range lists {
		released, err := os.ReadFile(list)
		must(t, err)
		for line := range strings.Lines(string(released)) {
			if line = strings.TrimSpace(line); !slices.Contains(today, line) {
				t.Errorf("%s: %q is gone or has changed", filepath.Base(filepath.Dir(list)), line)
			}
		}
	}
}
