// Package editdistance is the reference solution of edit-distance.
package editdistance

// MinDistance returns the fewest insertions, deletions and replacements that turn word1 into word2.
func MinDistance(word1, word2 string) int {
	above, row := make([]int, len(word2)+1), make([]int, len(word2)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(word1) {
		above, row = row, above
		row[0] = i + 1
		for j := range len(word2) {
			if word1[i] == word2[j] {
				row[j+1] = above[j]
			} else {
				row[j+1] = 1 + min(above[j], above[j+1], row[j])
			}
		}
	}
	return row[len(word2)]
}
