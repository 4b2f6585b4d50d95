package extractor

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"go/scanner"
	"go/token"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "write the digest of the rules into version.go")

// ruleFiles are those whose change can change a reading.
var ruleFiles = []string{"*.go", "internal/*/*.*", "model/*.go", "../graph/definitions.go", "../graph/names/*.go", "../graph/names/lists/*"}

func TestTheVersionCoversTheRules(t *testing.T) {
	digest := sha256.New()
	for _, pattern := range ruleFiles {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("no file matches %s", pattern)
		}
		for _, path := range paths {
			if path == "version.go" || strings.HasSuffix(path, "_test.go") {
				continue
			}
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			writeRules(digest, path, bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")))
		}
	}
	want := fmt.Sprintf("%x", digest.Sum(nil)[:4])
	if *update {
		source, err := os.ReadFile("version.go")
		if err == nil {
			err = os.WriteFile("version.go", bytes.Replace(source, []byte(rulesVersion), []byte(want), 1), 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	} else if rulesVersion != want {
		t.Error(`the rules have changed, so that reread must apply them: run "go generate ./extractor"`)
	}
}

// writeRules leaves out Go's comments and spacing, for which nobody should have to read an archive again.
func writeRules(to io.Writer, path string, content []byte) {
	if filepath.Ext(path) != ".go" {
		_, _ = to.Write(content)
		return
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(path, -1, len(content)), content, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		_, _ = fmt.Fprintln(to, kind, text)
	}
}

func TestOnlyThisReadersVersionsAreBuiltIn(t *testing.T) {
	for version, want := range map[string]bool{"0123456789ab": true, "0123456789ab-" + rulesVersion: true, "small (chat 01234567)": false, "": false} {
		if BuiltIn(version) != want {
			t.Errorf("%q: want %v", version, want)
		}
	}
}
