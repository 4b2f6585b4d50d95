package index

import (
	"reflect"
	"strings"
	"testing"

	"hearsay/graph"
)

// filled sets every field, each to a value of its own, so that a field which is added and not packed fails the test.
func filled[T any](t *testing.T) (item T) {
	value := reflect.ValueOf(&item).Elem()
	for i := range value.NumField() {
		switch field, name := value.Field(i), value.Type().Field(i).Name; field.Kind() {
		case reflect.String:
			field.SetString(strings.Repeat(name+"é", 9))
		case reflect.Int:
			field.SetInt(int64(1000*i - 7500))
		case reflect.Bool:
			field.SetBool(true)
		case reflect.Slice:
			field.Set(reflect.MakeSlice(field.Type(), i, i))
		default:
			t.Fatalf("%s is of a kind that is not packed", name)
		}
	}
	return item
}

func TestEntitiesAndArticlesComeBackWhole(t *testing.T) {
	entity, article := filled[graph.Entity](t), filled[graph.Document](t)
	entity.Type, entity.Aliases[1] = graph.Place, "Kenia"
	bare := graph.Entity{ID: "b", Type: graph.Person, Aliases: []string{}, Hidden: true}
	table := MirrorOf(graph.Subgraph{Entities: []graph.Entity{entity, bare}, Documents: []graph.Document{article}})

	entity.Terms, entity.State, article.Text = nil, "", ""
	for _, want := range []graph.Entity{entity, bare} {
		if got := table.Entity(want.ID); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	if got, _ := table.Article(table.DocumentNumber(article.ID)); got != article {
		t.Errorf("got %+v, want %+v", got, article)
	}
	if got := table.Entity(entity.ID[:len(shortKey{}.bytes)]); got.ID != "" {
		t.Errorf("the start of an id gave %+v", got)
	}
}
