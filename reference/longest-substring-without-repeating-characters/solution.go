// Package longestunique is the reference solution of longest-substring-without-repeating-characters.
package longestunique

// LengthOfLongestSubstring returns the length of the longest substring in which no byte repeats.
func LengthOfLongestSubstring(s string) int {
	var afterLast [256]int
	longest, start := 0, 0
	for i := range len(s) {
		start = max(start, afterLast[s[i]])
		afterLast[s[i]] = i + 1
		longest = max(longest, i+1-start)
	}
	return longest
}
