package longestpalindrome

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// checkPalindrome accepts any of the longest.
func checkPalindrome(s, expected, actual string) error {
	shown := value.Abbreviate(value.Format(actual))
	switch {
	case !strings.Contains(s, actual):
		return phrase.New("the answer %s is not a substring of s", "答案 %s 不是 s 的子串", shown)
	case actual != mirror(actual):
		return phrase.New("the answer %s is not a palindrome", "答案 %s 不是回文串", shown)
	case len(actual) < len(expected):
		return phrase.New("the answer %s has length %d, but the palindrome %s at index %d has length %d", "答案 %s 的长度为 %d，但回文串 %s（从下标 %d 开始）的长度为 %d",
			shown, len(actual), value.Abbreviate(value.Format(expected)), strings.Index(s, expected), len(expected))
	}
	return nil
}
