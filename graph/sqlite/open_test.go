package sqlite

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sync/errgroup"

	"hearsay/graph"
	"hearsay/graph/derive"
	"hearsay/graph/storetest"
)

func succeed(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	succeed(t, err)
	return data
}

func add(ctx context.Context, store graph.Store, readings ...graph.Reading) error {
	_, err := derive.New(store).AddReadings(ctx, readings...)
	return err
}

// stocked returns the path of a closed store with a few articles, and its export.
func stocked(t *testing.T) (path, export string) {
	path = filepath.Join(t.TempDir(), "hearsay.db")
	store, err := Open(t.Context(), path, Options{})
	succeed(t, err)
	succeed(t, add(t.Context(), store, storetest.Tangle(1, 6)...))
	export = storetest.Export(t, derive.New(store))
	succeed(t, store.Close())
	return path, export
}

func reopen(t *testing.T, path string, options Options) *Store {
	t.Helper()
	store, err := Open(t.Context(), path, options)
	succeed(t, err)
	t.Cleanup(func() { _ = store.Close() })
	return store
}

func runSQL(t *testing.T, path, script string) {
	db := connect(path, "")
	_, err := db.ExecContext(t.Context(), script)
	succeed(t, err, db.Close())
}

func TestAFileThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	for name, test := range map[string]struct {
		spoil func(path string)
		want  error
	}{
		"text":            {func(path string) { succeed(t, os.WriteFile(path, []byte("Dear diary, today I met a ferry."), 0o600)) }, ErrForeign},
		"another program": {func(path string) { succeed(t, os.Remove(path)); runSQL(t, path, "CREATE TABLE recipes (name)") }, ErrForeign},
		"a newer release": {func(path string) { runSQL(t, path, "PRAGMA user_version = 999") }, ErrNewer},
		"cut short":       {func(path string) { succeed(t, os.Truncate(path, 20_000)) }, ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path, _ := stocked(t)
			test.spoil(path)
			before := content(t, path)
			if _, err := Open(t.Context(), path, Options{}); !errors.Is(err, test.want) || !strings.HasPrefix(err.Error(), path) {
				t.Errorf("got %v, want %v", err, test.want)
			}
			if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(content(t, path), before) {
				t.Errorf("the file or its folder changed: %v", files)
			}
		})
	}
}

func TestAPathWithoutAStoreSaysWhy(t *testing.T) {
	folder := t.TempDir()
	for path, want := range map[string]string{folder: "is a folder", filepath.Join(folder, "no", "a.db"): "folder does not exist"} {
		if _, err := Open(t.Context(), path, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
	_, err := Open(t.Context(), filepath.Join(folder, "a.db"), Options{MustExist: true})
	if files, _ := os.ReadDir(folder); !errors.Is(err, graph.ErrNotFound) || len(files) > 0 {
		t.Errorf("got %v and the files %v", err, files)
	}
}

func TestDamageInsideTheFileIsFound(t *testing.T) {
	path, _ := stocked(t)
	data := content(t, path)
	clear(data[len(data)/2:])
	succeed(t, os.WriteFile(path, data, 0o600))
	store, err := Open(t.Context(), path, Options{})
	if err == nil {
		err = errors.Join(store.Verify(t.Context()), store.Close())
	}
	if !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	path, before := stocked(t)
	store, more := reopen(t, path, Options{}), storetest.Tangle(2, 20)
	_, err := store.writer.ExecContext(t.Context(), "PRAGMA max_page_count = 1") // no more than it has
	succeed(t, err)
	if err := add(t.Context(), store, more...); !errors.Is(err, ErrFull) {
		t.Errorf("got %v", err)
	}
	if storetest.Export(t, derive.New(store)) != before {
		t.Error("the graph changed")
	}
	_, err = store.writer.ExecContext(t.Context(), "PRAGMA max_page_count = 100000")
	succeed(t, err, add(t.Context(), store, more...), store.Verify(t.Context()))
}

func TestAReadOnlyStoreCanBeReadAndNotChanged(t *testing.T) {
	path, export := stocked(t)
	folder := filepath.Dir(path)
	succeed(t, os.Chmod(path, 0o400), os.Chmod(folder, 0o500))
	t.Cleanup(func() { _ = os.Chmod(folder, 0o700) })
	// Root can write all the same, and so can Windows.
	if probe := filepath.Join(folder, "probe"); os.WriteFile(probe, nil, 0o600) != nil {
		if _, err := Open(t.Context(), path, Options{}); !errors.Is(err, graph.ErrReadOnly) {
			t.Errorf("opening it to write gave %v", err)
		}
	}
	store := reopen(t, path, Options{ReadOnly: true})
	if storetest.Export(t, derive.New(store)) != export {
		t.Error("the graph differs")
	}
	if err := add(t.Context(), store, storetest.Tangle(2, 1)...); !errors.Is(err, graph.ErrReadOnly) {
		t.Errorf("a write gave %v", err)
	}
}

func TestAMigrationHappensWholeOrNotAtAll(t *testing.T) {
	path, export := stocked(t)
	with := func(script string) fs.FS {
		files := fstest.MapFS{"migrations/999.sql": {Data: []byte(script)}}
		released, _ := fs.Glob(migrationFiles, "migrations/*.sql")
		for _, name := range released {
			files[name] = &fstest.MapFile{Data: content(t, name)}
		}
		return files
	}
	if _, err := open(t.Context(), path, Options{}, with("DELETE FROM links; DELETE FROM nothing;")); err == nil {
		t.Fatal("a broken migration passed")
	}
	for range 2 { // the second time, there is nothing to do
		store, err := open(t.Context(), path, Options{}, with("CREATE TABLE later (id);"))
		succeed(t, err)
		if storetest.Export(t, derive.New(store)) != export {
			t.Error("the graph changed")
		}
		succeed(t, store.Close())
	}
}

func TestWritersThatShareANewFileGiveTheGraphOfOne(t *testing.T) {
	_, want := stocked(t)
	path := filepath.Join(t.TempDir(), "shared.db")
	var writers errgroup.Group
	for first := range 3 {
		writers.Go(func() error {
			store, err := Open(t.Context(), path, Options{})
			if err != nil {
				return err
			}
			for _, reading := range storetest.Tangle(1, 6)[first : first+4] {
				err = errors.Join(err, add(t.Context(), store, reading))
			}
			return errors.Join(err, store.Close())
		})
	}
	succeed(t, writers.Wait())
	if storetest.Export(t, derive.New(reopen(t, path, Options{}))) != want {
		t.Error("the graphs differ")
	}
}

func TestWaitingForAnotherWriterEndsWithTheContext(t *testing.T) {
	path, _ := stocked(t)
	first, second := reopen(t, path, Options{}), reopen(t, path, Options{})
	succeed(t, first.Update(t.Context(), func(graph.Tx) error {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		defer cancel()
		if err := second.Update(ctx, func(graph.Tx) error { return nil }); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		return nil
	}))
}
