package transfer

import (
	"hearsay/graph/internal/importing"
	"hearsay/graph/internal/records"
	"hearsay/graph/internal/update"
)

// copyLists copies the lists, what each analyst follows, and the colleagues.
func copyLists(from *records.Reader, to Target) error {
	if err := importing.Copy(from, importing.Store(to)); err != nil {
		return err
	}
	if err := records.Watches.Copy(from, to.write); err != nil {
		return err
	}
	return copyColleagues(from, to)
}

// copyColleagues replaces the target's, so that a backup never brings a revoked token back.
func copyColleagues(from *records.Reader, to Target) error {
	current, err := records.Colleagues.First(from, 0)
	if err != nil {
		return err
	}
	return to(func(t *update.Transaction) error {
		old, err := records.Colleagues.First(t.Reader, 0)
		for _, colleague := range old {
			records.Colleagues.Drop(t.Writer, colleague.Hash)
		}
		for _, colleague := range current {
			records.Colleagues.Put(t.Writer, colleague.Hash, colleague)
		}
		return err
	})
}
