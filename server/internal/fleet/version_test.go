package fleet

import (
	"reflect"
	"regexp"
	"testing"
)

func TestAnyChangeOfAFieldChangesTheShape(t *testing.T) {
	type tree struct{ Children []tree }
	seen := map[string]bool{}
	for _, message := range []any{
		struct{ A []*struct{ B int } }{},
		struct{ A []*struct{ C int } }{},
		struct{ A []*struct{ B string } }{},
		struct{ A []*struct{ B, C int } }{},
		struct {
			A []*struct{ B int } `json:"a"`
		}{},
		map[string]struct{ B int }{},
		map[string]struct{ C int }{},
		tree{},
	} {
		shape := shapeOf(reflect.TypeOf(message))
		if seen[shape] {
			t.Errorf("%T has the shape of another: %s", message, shape)
		}
		seen[shape] = true
	}
}

func TestEveryFieldOfAMessageSurvivesJSON(t *testing.T) {
	lost := regexp.MustCompile(`(struct\(|\) )[a-z]\w* |\w+ - |\w+ \S* (interface|func|chan)\(`)
	if !lost.MatchString(shapeOf(reflect.TypeFor[Link]())) {
		t.Fatal("the search finds no unexported field")
	}
	if found := lost.FindAllString(shapeOf(reflect.TypeFor[messages]()), -1); len(found) > 0 {
		t.Errorf("a remote worker would not get or send these: %q", found)
	}
}
