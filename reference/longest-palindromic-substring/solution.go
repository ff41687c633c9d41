// Package longestpalindrome is the reference solution of longest-palindromic-substring.
package longestpalindrome

// LongestPalindrome returns the first of the longest substrings that read the same backwards.
func LongestPalindrome(s string) string {
	longest := ""
	for centre := range 2*len(s) - 1 {
		left, right := centre/2, (centre+1)/2
		for left >= 0 && right < len(s) && s[left] == s[right] {
			left, right = left-1, right+1
		}
		if right-left-1 > len(longest) {
			longest = s[left+1 : right]
		}
	}
	return longest
}
