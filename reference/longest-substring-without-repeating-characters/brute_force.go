package longestunique

import "strings"

// BruteForce extends a substring from each start.
func BruteForce(s string) (longest int) {
	for start := range len(s) {
		for end := start; end < len(s) && !strings.Contains(s[start:end], s[end:end+1]); end++ {
			longest = max(longest, end+1-start)
		}
	}
	return longest
}
