func negateGrid(grid [][]int) {
	for _, row := range grid {
		for i := range row {
			row[i] = -row[i]
		}
	}
}
