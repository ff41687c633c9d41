// Package groupanagrams is the reference solution of group-anagrams.
package groupanagrams

// GroupAnagrams groups the words that have the same letters, in order of first appearance.
func GroupAnagrams(strs []string) [][]string {
	var groups [][]string
	groupOf := map[[26]int16]int{}
	for _, word := range strs {
		var counts [26]int16
		for _, letter := range word {
			counts[letter-'a']++
		}
		at, seen := groupOf[counts]
		if !seen {
			at, groupOf[counts] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[at] = append(groups[at], word)
	}
	return groups
}
