//go:build unix

package program

import (
	"os"
	"strings"
	"testing"
	"time"
)

func TestAProgramRunsInItsFolderAndWithinItsLimit(t *testing.T) {
	scratch, err := NewScratch("input", strings.NewReader("news"))
	if err != nil {
		t.Fatal(err)
	}
	shell := Program{Name: "The shell", Command: "sh", Limit: time.Minute}
	if said, err := shell.Run(t.Context(), scratch, "-c", "cat input >&2"); said != "news" || err != nil {
		t.Errorf("got %q, %v", said, err)
	}
	shell.Limit = 20 * time.Millisecond
	if _, err := shell.Run(t.Context(), scratch, "-c", "sleep 60 & wait"); err == nil || err.Error() != "The shell took longer than the limit of 20ms" {
		t.Errorf("got %v", err)
	}
	scratch.Close()
	if _, err := os.Stat(string(scratch)); err == nil {
		t.Error("the folder is still there")
	}
}
