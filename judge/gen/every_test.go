package gen_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/value"
)

func TestEvery(t *testing.T) {
	const want = "[[0] [0 0] [0 1] [1] [1 0] [1 1]]"
	if got := fmt.Sprint(slices.Collect(gen.Every(1, 2, 0, 1))); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryTree(t *testing.T) {
	var trees []value.Value
	for _, root := range gen.EveryTree([]int{1, 2, 3}) {
		trees = append(trees, root.LevelOrder())
	}
	const want = "[[1,null,2,null,3],[1,null,3,2],[2,1,3],[3,1,null,null,2],[3,2,null,1]]"
	if got := value.Format(trees); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
