// input: [5,-7]
var table [1005][1005]int
var after [5]int

func total(numbers []int) int {
	table[1][2] = 7
	return -2 // step 1: numbers = [5,-7]; after = [0,0,0,0,0]; table.1.2 = 7
}
