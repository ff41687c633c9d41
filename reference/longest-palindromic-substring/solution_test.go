package longestpalindrome_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
	reference "github.com/duipai-oj/duipai/reference/longest-palindromic-substring"
)

// bruteForce compares each substring with its reverse, longest first.
func bruteForce(s string) string {
	letters := []byte(s)
	slices.Reverse(letters)
	backwards, n := string(letters), len(s)
	for length := n; ; length-- {
		for end := length; end <= n; end++ {
			if s[end-length:end] == backwards[n-end:n-end+length] {
				return s[end-length : end]
			}
		}
	}
}

// The checker takes the reference's length on trust, so the lengths are compared here.
func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("longest-palindromic-substring").Load(), func(s string) string {
		want := bruteForce(s)
		if got := reference.LongestPalindrome(s); got != want {
			t.Errorf("%s: got %s, want %s", s, got, want)
		}
		return want
	}, 2000)
}
