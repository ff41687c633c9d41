package planted

import (
	"reflect"
	"testing"
)

func TestEachMarkedMistakeIsPlantedAlone(t *testing.T) {
	right, got := Parse("a «<¦<=‹memory 2 3›¦>» b\n«c\n¦»d\n")
	want := []Mistake{
		{Source: "a <= b\nc\nd\n", Edit: `"<=" for "<"`, Lines: []int{1}, Kind: "memory", ShowsAt: []int{2, 3}},
		{Source: "a > b\nc\nd\n", Edit: `">" for "<"`, Lines: []int{1}},
		{Source: "a < b\nd\n", Edit: `"" for "c"`, Lines: []int{1, 2}},
	}
	if right != "a < b\nc\nd\n" || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q and %+v", right, got)
	}
}
