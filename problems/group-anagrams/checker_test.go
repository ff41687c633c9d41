package groupanagrams

import (
	"fmt"
	"strings"
	"testing"

	reference "github.com/duipai-oj/duipai/reference/group-anagrams"
)

func TestReasons(t *testing.T) {
	strs := []string{"ab", "c", "ba", "ab"}
	for want, actual := range map[string][][]string{
		"<nil>":                           {{"c"}, {"ba", "ab", "ab"}},
		`lacks one "ab"`:                  {{"c"}, {"ba", "ab"}},
		`an extra "d"`:                    {{"c"}, {"ba", "ab", "ab"}, {"d"}},
		"answer[1] is an empty group":     {{"c"}, {}, {"ba", "ab", "ab"}},
		`"ba" and "c" are in one group`:   {{"ba", "ab", "ab", "c"}},
		`"ba" and "ab" are anagrams, but`: {{"ba"}, {"c"}, {"ab", "ab"}},
	} {
		if got := fmt.Sprint(checkGroups(strs, reference.GroupAnagrams(strs), actual)); !strings.Contains(got, want) {
			t.Errorf("%v: got %q, want %q", actual, got, want)
		}
	}
}
