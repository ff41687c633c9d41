package longestpalindrome

import "slices"

// BruteForce compares each substring with its reverse, longest first.
func BruteForce(s string) string {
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
