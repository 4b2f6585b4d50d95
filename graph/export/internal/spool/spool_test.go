package spool

import (
	"os"
	"testing"
)

func TestALongListComesBackInOrderAndLeavesNoFile(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	var list List[struct{ Parity, N int }]
	const length = 3 * inMemory
	for n := range length {
		if err := list.Add(struct{ Parity, N int }{n % 2, n}, 1); err != nil {
			t.Fatal(err)
		}
	}
	for range 2 {
		next := 0
		err := list.Each(func(item struct{ Parity, N int }) error {
			if item.N != next || item.Parity != next%2 {
				t.Fatalf("item %d is %v", next, item)
			}
			next++
			return nil
		})
		if err != nil || next != length {
			t.Fatalf("got %d items and %v", next, err)
		}
	}
	list.Close()
	if left, err := os.ReadDir(folder); err != nil || len(left) > 0 {
		t.Errorf("left %v, %v", left, err)
	}
}
