package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

const repository = "../.."

var shellBlock = regexp.MustCompile("(?ms)^```(?:sh|bash|shell)\n(.*?)^```")

// Each page runs in a folder of its own, with the seeds and a store of them. A
// command that needs more, such as the network or the reader's own files, is only checked for its usage.
func TestTheCommandsInTheDocsWork(t *testing.T) {
	pages, err := filepath.Glob(repository + "/docs/*.md")
	must(t, err)
	seeded := t.TempDir()
	must(t, os.CopyFS(filepath.Join(seeded, "seeds"), os.DirFS(repository+"/seeds")))
	hearsay(t, "ingest", "--store", filepath.Join(seeded, defaultStore), filepath.Join(seeded, "seeds"))

	ran := map[string]int{}
	for _, page := range append(pages, repository+"/README.md") {
		t.Run(filepath.Base(page), func(t *testing.T) {
			text, err := os.ReadFile(page)
			must(t, err)
			s := &shell{t: t, folder: t.TempDir()}
			must(t, os.CopyFS(s.folder, os.DirFS(seeded)))
			for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
				for _, statement := range parseShell(t, block[1]).Stmts {
					if s.canRun(statement) {
						s.run(statement)
						ran[filepath.Base(page)]++
					}
				}
			}
		})
	}
	t.Log("commands run:", ran)
	if ran["README.md"] == 0 || ran["commands.md"] == 0 {
		t.Error("no command of the README or of the reference was run")
	}
}

func parseShell(t *testing.T, script string) *syntax.File {
	file, err := syntax.NewParser().Parse(strings.NewReader(script), "")
	must(t, err)
	return file
}

// calls lists the words of each program call in a piece of shell.
func calls(node syntax.Node) (all [][]string) {
	for part := range syntax.Preorder(node) {
		if call, ok := part.(*syntax.CallExpr); ok && len(call.Args) > 0 {
			words := make([]string, len(call.Args))
			for i, word := range call.Args {
				words[i], _ = expand.Literal(nil, word)
			}
			all = append(all, words)
		}
	}
	return all
}

// asHearsay gives the arguments of a call if it is one of hearsay, however that is started.
func asHearsay(words []string) ([]string, bool) {
	for _, program := range [][]string{{"hearsay"}, {"./hearsay"}, {"go", "run", "./cmd/hearsay"}} {
		if len(words) >= len(program) && slices.Equal(words[:len(program)], program) {
			return words[len(program):], true
		}
	}
	return nil, false
}

func hearsayCalls(t *testing.T, script string) (all [][]string) {
	for _, words := range calls(parseShell(t, script)) {
		if args, ok := asHearsay(words); ok {
			all = append(all, args)
		}
	}
	return all
}

// parseUsage takes a command line as far as the start of its command.
func parseUsage(args []string) (*cobra.Command, error) {
	root := rootCommand(io.Discard)
	for _, command := range root.Commands() {
		command.RunE = func(*cobra.Command, []string) error { return nil }
	}
	root.SetArgs(args)
	return root.ExecuteC()
}

type shell struct {
	t      *testing.T
	folder string
	// server is the URL of the page's latest serve.
	server string
}

var (
	plainTools   = []string{"cat", "cp", "curl", "echo", "head", "mkdir", "printf"}
	usualAddress = regexp.MustCompile(`^(http://)?(127\.0\.0\.1|localhost):8080/`)
	// outside matches what reaches beyond the page's folder, or sets the environment.
	outside = regexp.MustCompile(`[ =>]["']?(/|~|\.\./)|\$|^\w+=`)
)

func (s *shell) canRun(statement *syntax.Stmt) bool {
	all := calls(statement)
	can := len(all) > 0 && !outside.MatchString(printed(statement))
	for _, words := range all {
		args, ours := asHearsay(words)
		if ours {
			can = s.hasWhatItNeeds(args) && can
			continue
		}
		_, missing := exec.LookPath(words[0])
		can = can && missing == nil && slices.Contains(plainTools, words[0])
		if words[0] == "curl" {
			elsewhere := func(word string) bool { return strings.Contains(word, "://") && !usualAddress.MatchString(word) }
			can = can && s.server != "" && slices.ContainsFunc(words, usualAddress.MatchString) && !slices.ContainsFunc(words, elsewhere)
		}
	}
	return can
}

func (s *shell) hasWhatItNeeds(args []string) bool {
	command, err := parseUsage(args)
	if err != nil {
		s.t.Errorf("hearsay %q: %v", args, err)
		return false
	}
	var inputs []string
	if slices.Contains([]string{"serve", "ingest", "extract", "aliases"}, command.Name()) {
		inputs = command.Flags().Args()
	}
	missing := func(path string) bool {
		_, err := os.Stat(filepath.Join(s.folder, path))
		return err != nil && path != "-"
	}
	return !strings.Contains(strings.Join(args, " "), "://") && !slices.ContainsFunc(inputs, missing) &&
		!slices.ContainsFunc([]string{"watch", "model", "view"}, command.Flags().Changed)
}

func printed(node syntax.Node) string {
	var text strings.Builder
	_ = syntax.NewPrinter().Print(&text, node)
	return text.String()
}

func (s *shell) run(statement *syntax.Stmt) {
	var stderr bytes.Buffer
	runner, err := interp.New(interp.Dir(s.folder), interp.StdIO(nil, io.Discard, &stderr), interp.CallHandler(s.redirect), interp.Params("-o", "pipefail"))
	must(s.t, err)
	statement.Background = false
	if err := runner.Run(s.t.Context(), statement); err != nil {
		s.t.Errorf("%s: %v\n%s", printed(statement), err, &stderr)
	}
}

// redirect starts serve beside the shell on a free port, and sends curl there.
func (s *shell) redirect(_ context.Context, words []string) ([]string, error) {
	args, ours := asHearsay(words)
	switch {
	case !ours:
		for i, word := range words {
			words[i] = usualAddress.ReplaceAllString(word, s.server+"/")
		}
		return words, nil
	case len(args) == 0 || args[0] != "serve":
		return append([]string{"hearsay"}, args...), nil
	}
	_, s.server = serve(s.t, s.folder, args[1:]...)
	_, err := fetch(s.server+"/healthz", "")
	return []string{"true"}, err
}
