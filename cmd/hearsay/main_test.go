package main

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
)

// TestMain puts this test binary on the PATH as hearsay.
func TestMain(m *testing.M) {
	testscript.Main(isolated{m}, map[string]func(){"hearsay": main})
}

// isolated keeps the tests away from any store that the developer's environment names.
type isolated struct{ *testing.M }

func (m isolated) Run() int {
	for _, name := range []string{"NEO4J_URI", "NEO4J_USERNAME", "NEO4J_PASSWORD", "NEO4J_DATABASE", "HEARSAY_TOKEN", "HEARSAY_AUTHOR"} {
		_ = os.Unsetenv(name)
	}
	// Under the race detector a process idles for a second as it exits, which would use up the time that Ctrl-C allows.
	_ = os.Setenv("GORACE", os.Getenv("GORACE")+" atexit_sleep_ms=0")
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	readings, err := filepath.Abs(testReadings)
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("READINGS", readings)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "capture": capture},
	})
}

// exits runs a program, and wants the exit status given before it.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// capture sets a variable to the first group of a pattern in the last output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if match == nil {
		ts.Fatalf("no match for %s", args[1])
	}
	ts.Setenv(args[0], match[1])
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hearsay runs a command that must succeed, in this process.
func hearsay(t *testing.T, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	if status := run(t.Context(), args, strings.NewReader(""), &out, &errs); status != exitOK {
		t.Fatalf("hearsay %s: exit status %d\n%s%s", withoutPasswords(strings.Join(args, " ")), status, &out, &errs)
	}
	return out.String(), errs.String()
}

func TestEveryCommandHasAnExampleThatItAccepts(t *testing.T) {
	root := rootCommand(io.Discard)
	cobras := func(command *cobra.Command) bool { return command.GroupID == "" }
	for _, command := range append(slices.DeleteFunc(slices.Clone(root.Commands()), cobras), root) {
		calls := hearsayCalls(t, command.Example)
		if len(calls) == 0 {
			t.Errorf("%s has no example", command.Name())
		}
		for _, args := range calls {
			if _, err := parseUsage(args); err != nil {
				t.Errorf("hearsay %q: %v", args, err)
			}
		}
	}
}
