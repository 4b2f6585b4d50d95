package sqlite

import (
	"context"
	"errors"
	"fmt"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"hearsay/graph"
)

// Errors to test for with errors.Is.
var (
	ErrForeign = errors.New("not a Hearsay store")
	ErrNewer   = errors.New("the store is from a newer release")
	ErrDamaged = errors.New("the store is damaged")
	ErrFull    = errors.New("the disk is full")
)

// code returns SQLite's primary result code, or 0 for any other error.
func code(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

func busy(err error) bool { return code(err) == codes.SQLITE_BUSY }

func unwritable(err error) bool {
	return code(err) == codes.SQLITE_READONLY || code(err) == codes.SQLITE_CANTOPEN
}

// explain turns SQLite's errors into ones that say what to do. Others pass unchanged.
func (s *Store) explain(ctx context.Context, err error) error {
	switch code(err) {
	case 0:
		return err
	case codes.SQLITE_NOTADB:
		return fmt.Errorf("%s: %w, or its first bytes are damaged", s.path, ErrForeign)
	case codes.SQLITE_CORRUPT:
		return fmt.Errorf("%s: %w; restore it from a backup", s.path, ErrDamaged)
	case codes.SQLITE_FULL:
		return fmt.Errorf("%s: %w; the last change was not made, so free some space and run it again", s.path, ErrFull)
	case codes.SQLITE_IOERR:
		return fmt.Errorf("%s: the disk refused a read or write, and may be full or failing; the last change was not made", s.path)
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM:
		return fmt.Errorf("%s: %w or cannot be opened; check the permissions of the file and its folder", s.path, graph.ErrReadOnly)
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("%s: %w", s.path, err)
}
