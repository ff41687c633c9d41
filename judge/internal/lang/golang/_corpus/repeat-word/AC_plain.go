func repeatWord(word string, counts []int) (rows [][]string) {
	for _, count := range counts {
		rows = append(rows, slices.Repeat([]string{word}, count))
	}
	return rows
}
