package analysis

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	centrality "gonum.org/v1/gonum/graph/network"
)

func TestBetweennessIsGonums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	ids := make([]string, 40)
	for i := range ids {
		ids[i] = fmt.Sprint(i)
	}
	for edges := 10; edges < 200; edges += 20 {
		n := newNetwork(t.Context(), ids)
		for range edges {
			n.join(ids[random.IntN(len(ids))], ids[random.IntN(len(ids))], 1)
		}
		if diff := cmp.Diff(centrality.Betweenness(n), n.betweenness(), cmpopts.EquateApprox(1e-9, 0)); diff != "" {
			t.Errorf("with %d edges:\n%s", edges, diff)
		}
	}
}
