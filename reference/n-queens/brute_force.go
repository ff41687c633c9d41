package nqueens

import (
	"bytes"

	"github.com/duipai-oj/duipai/judge/gen"
)

// BruteForce tries every order of the columns, and compares each pair of queens.
func BruteForce(n int) [][]string {
	boards, columns := [][]string{}, gen.Progression(n, 0, 1)
	var permute func(fixed int)
	permute = func(fixed int) {
		if fixed == n && peaceful(columns) {
			var board []string
			for _, column := range columns {
				row := bytes.Repeat([]byte("."), n)
				row[column] = 'Q'
				board = append(board, string(row))
			}
			boards = append(boards, board)
		}
		for i := fixed; i < n; i++ {
			columns[fixed], columns[i] = columns[i], columns[fixed]
			permute(fixed + 1)
			columns[fixed], columns[i] = columns[i], columns[fixed]
		}
	}
	permute(0)
	return boards
}

func peaceful(columns []int) bool {
	for a := range columns {
		for b := range a {
			if a+columns[a] == b+columns[b] || a-columns[a] == b-columns[b] {
				return false
			}
		}
	}
	return true
}
