package longestunique_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/longest-substring-without-repeating-characters"
)

func bruteForce(s string) (longest int) {
	for start := range len(s) {
		for end := start; end < len(s) && !strings.Contains(s[start:end], s[end:end+1]); end++ {
			longest = max(longest, end+1-start)
		}
	}
	return longest
}

func TestEveryShortString(t *testing.T) {
	for s := range problemtest.Every[byte](0, 7, 'a', 'A', ' ', '~') {
		if got := reference.LengthOfLongestSubstring(string(s)); got != bruteForce(string(s)) {
			t.Fatalf("%q gives %v", s, got)
		}
	}
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("longest-substring-without-repeating-characters").Load(), bruteForce, 4<<10)
}
