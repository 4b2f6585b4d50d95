package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"hearsay/graph"
)

// applicationID marks a SQLite file as ours. It spells "HSay".
const applicationID = 0x48536179

// migrationFiles holds one script a format version. A released script is never edited.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// Options say how to open a store.
type Options struct {
	// ReadOnly refuses every update. It implies MustExist.
	ReadOnly bool
	// MustExist makes a missing file an error, and not a new store.
	MustExist bool
}

// Open opens the store at path, creating it or bringing its format up to date
// as needed. A file that it refuses is left as it was.
func Open(ctx context.Context, path string, options Options) (*Store, error) {
	return open(ctx, path, options, migrationFiles)
}

func open(ctx context.Context, path string, options Options, migrations fs.FS) (*Store, error) {
	scripts, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	if err := reach(absolute, options); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s := &Store{path: path, turn: make(chan struct{}, 1)}
	version, err := s.openReaders(ctx, absolute, options)
	switch {
	case err != nil:
	case version > len(scripts):
		err = fmt.Errorf("%s: %w (format %d, and this release reads up to %d); upgrade Hearsay", path, ErrNewer, version, len(scripts))
	case options.ReadOnly && version == 0:
		err = fmt.Errorf("%s: %w: it is empty", path, ErrForeign)
	case options.ReadOnly && version < len(scripts):
		err = fmt.Errorf("%s: its format is from an older release; open it once for writing to bring it up to date", path)
	case !options.ReadOnly:
		// The cache takes twice its size in memory, as the allocator rounds a page and its header up to 8 KB.
		s.writer = connect(absolute, "_txlock=immediate&_pragma=synchronous(FULL)&_pragma=cache_size(-49152)&_pragma=journal_size_limit(67108864)&_pragma=wal_autocheckpoint(8000)")
		s.writer.SetMaxOpenConns(1)
		if version < len(scripts) {
			err = s.migrate(ctx, migrations, scripts)
		}
	}
	if err != nil {
		_ = s.Close()
		return nil, s.explain(ctx, err)
	}
	return s, nil
}

// reach makes sure that the file is there, with a better message than SQLite's "unable to open".
// It never opens a file that exists: closing it would drop this process's locks on it.
func reach(path string, options Options) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		return errors.New("this is a folder; a store is a file")
	case err == nil:
		return nil
	case !errors.Is(err, fs.ErrNotExist):
		return errors.Unwrap(err)
	case options.ReadOnly || options.MustExist:
		return graph.NotFoundf("there is no store here; \"hearsay ingest\" makes one")
	}
	// Articles may be confidential, so a new store is its owner's alone.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	switch {
	case err == nil:
		return file.Close()
	case errors.Is(err, fs.ErrExist):
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errors.New("its folder does not exist")
	}
	return fmt.Errorf("cannot create a store in this folder: %w", errors.Unwrap(err))
}

func (s *Store) openReaders(ctx context.Context, path string, options Options) (version int, err error) {
	const settings = "_pragma=query_only(1)&_pragma=cache_size(-8192)"
	s.readers = connect(path, settings)
	version, err = s.identify(ctx)
	if _, logErr := os.Stat(path + "-wal"); options.ReadOnly && unwritable(err) && errors.Is(logErr, fs.ErrNotExist) {
		// In a read-only folder SQLite cannot make its lock file. With no log there, no writer is at work.
		_ = s.readers.Close()
		s.readers = connect(path, "mode=ro&immutable=1&"+settings)
		version, err = s.identify(ctx)
	}
	s.readers.SetMaxIdleConns(16)
	return version, err
}

func connect(path, settings string) *sql.DB {
	// A Windows path needs a slash before its drive.
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(100)&" + settings}
	db, _ := sql.Open("sqlite", address.String()) // fails only for a driver that is not registered
	return db
}

// identify returns the file's format version, which is 0 for an empty database.
func (s *Store) identify(ctx context.Context) (version int, err error) {
	var application, tables int
	err = whileBusy(ctx, func() error {
		return s.readers.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
			FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	})
	if err == nil && application != applicationID && (application != 0 || version != 0 || tables != 0) {
		err = fmt.Errorf("%s: %w: it is another program's SQLite database", s.path, ErrForeign)
	}
	return version, err
}

func (s *Store) migrate(ctx context.Context, migrations fs.FS, scripts []string) error {
	err := whileBusy(ctx, func() error {
		_, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL")
		return err
	})
	if err != nil {
		return err
	}
	return transact(ctx, s.writer, func(t *transaction) error {
		var version int // read again, as another process may have got here first
		if err := t.tx.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		for ; version < len(scripts); version++ {
			script, err := fs.ReadFile(migrations, scripts[version])
			if err != nil {
				return err
			}
			stamped := fmt.Sprintf("%s\nPRAGMA application_id = %d; PRAGMA user_version = %d", script, applicationID, version+1)
			if _, err := t.tx.ExecContext(ctx, stamped); err != nil {
				return err
			}
		}
		return nil
	})
}
