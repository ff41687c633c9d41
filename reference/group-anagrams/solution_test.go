package groupanagrams_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

func areAnagrams(a, b string) bool {
	for _, letter := range a {
		before, after, found := strings.Cut(b, string(letter))
		if !found {
			return false
		}
		b = before + after
	}
	return b == ""
}

func bruteForce(strs []string) (groups [][]string) {
	for _, word := range strs {
		if at := slices.IndexFunc(groups, func(group []string) bool { return areAnagrams(group[0], word) }); at >= 0 {
			groups[at] = append(groups[at], word)
		} else {
			groups = append(groups, []string{word})
		}
	}
	return groups
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("group-anagrams").Load(), bruteForce, 4<<10)
}
