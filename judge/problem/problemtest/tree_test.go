package problemtest_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
)

func TestEveryTreePassesThroughJSON(t *testing.T) {
	trees := []problemtest.Tree{{}}
	for _, root := range problemtest.EveryTree([]int{1, 2, 3}) {
		trees = append(trees, problemtest.Tree{Root: root})
	}
	const want = "[[],[1,null,2,null,3],[1,null,3,2],[2,1,3],[3,1,null,null,2],[3,2,null,1]]"
	if text, err := json.Marshal(trees); err != nil || string(text) != want {
		t.Errorf("got %s (error: %v), want %s", text, err, want)
	}
	var read []problemtest.Tree
	if err := json.Unmarshal([]byte(want), &read); err != nil || !reflect.DeepEqual(read, trees) {
		t.Errorf("reading gives other trees (error: %v)", err)
	}
}
