package sqlite_test

import (
	"path/filepath"
	"testing"

	"hearsay/graph"
	"hearsay/graph/sqlite"
	"hearsay/graph/storetest"
)

func mustOpen(t testing.TB, path string, options sqlite.Options) *sqlite.Store {
	t.Helper()
	store, err := sqlite.Open(t.Context(), path, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func empty(t *testing.T) graph.Store {
	return mustOpen(t, filepath.Join(t.TempDir(), "a b?#%.db"), sqlite.Options{})
}

func TestConformance(t *testing.T) { storetest.Run(t, empty) }

func TestTwoFilesAgree(t *testing.T) { storetest.Agree(t, empty, empty) }
