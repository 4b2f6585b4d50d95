package totals

import (
	"testing"

	"hearsay/graph"
	"hearsay/graph/identity"
	"hearsay/graph/internal/records"
)

func TestANameGivesItsCountryOnce(t *testing.T) {
	ministry := graph.Name{Type: graph.Organization, Text: "Foreign Ministry", Context: []string{"of:Kenya"}}
	var entity graph.Entity
	label(&entity, []identity.Usage{{Name: ministry, Documents: 1}}, records.Override{Qualifier: "Kenya"}, nil)
	if entity.Name != "Foreign Ministry (Kenya)" {
		t.Errorf("got %q", entity.Name)
	}
}
