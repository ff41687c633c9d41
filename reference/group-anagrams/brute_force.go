package groupanagrams

import (
	"slices"
	"strings"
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

// BruteForce compares each word with each group.
func BruteForce(strs []string) (groups [][]string) {
	for _, word := range strs {
		if at := slices.IndexFunc(groups, func(group []string) bool { return areAnagrams(group[0], word) }); at >= 0 {
			groups[at] = append(groups[at], word)
		} else {
			groups = append(groups, []string{word})
		}
	}
	return groups
}
