package check_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/check"
)

func TestAnyOrderOfGoValues(t *testing.T) {
	pairs, words := [][]int{{1, 2}, {3, 4}}, [][]string{{"a", "b"}, {""}}
	for i, test := range []struct {
		err  error
		want string
	}{
		{check.AnyOrder([]int{1, 2, 2}, []int{2, 1, 2}), ""},
		{check.AnyOrder([]int{}, nil), ""},
		{check.AnyOrder([]int{1, 2, 2}, []int{2, 1, 1}), "the answer has an extra 1"},
		{check.AnyOrder([]string{"a", "b"}, []string{"b"}), `the answer lacks one "a"`},
		{check.AnyOrder(pairs, [][]int{{3, 4}, {1, 2}}), ""},
		{check.AnyOrder(pairs, [][]int{{3, 4}, {2, 1}}), "the answer lacks one [1,2]"},
		{check.AnyOrderDeep(pairs, [][]int{{4, 3}, {2, 1}}), ""},
		{check.AnyOrderDeep(pairs, [][]int{{4, 3}, {2, 1}, nil}), "the answer has an extra []"},
		{check.AnyOrderDeep(words, [][]string{{""}, {"b", "a"}}), ""},
		{check.AnyOrderDeep(words, [][]string{{"b", "a"}}), `the answer lacks one [""]`},
	} {
		got := ""
		if test.err != nil {
			got = test.err.Error()
		}
		if got != test.want {
			t.Errorf("%d: got %q, want %q", i, got, test.want)
		}
	}
}
