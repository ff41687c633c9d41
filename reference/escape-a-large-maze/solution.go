// Package escapemaze is the reference solution of escape-a-large-maze.
package escapemaze

import "slices"

// IsEscapePossible reports whether free cells join source to target on a grid a million cells wide.
func IsEscapePossible(blocked [][]int, source, target []int) bool {
	return Joined(1_000_000, blocked, source, target)
}

// Joined is IsEscapePossible on a grid of any side.
func Joined(side int, blocked [][]int, source, target []int) bool {
	named := append([][]int{source, target}, blocked...)
	rows, height := compress(side, named, 0)
	columns, width := compress(side, named, 1)
	index := func(cell []int) int { return rows[cell[0]]*width + columns[cell[1]] }

	closed := make([]bool, height*width)
	for _, cell := range blocked {
		closed[index(cell)] = true
	}
	var stack []int
	visit := func(onGrid bool, i int) {
		if onGrid && !closed[i] {
			closed[i] = true
			stack = append(stack, i)
		}
	}
	for visit(true, index(source)); len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		visit(i >= width, i-width)
		visit(i+width < len(closed), i+width)
		visit(i%width > 0, i-1)
		visit(i%width < width-1, i+1)
	}
	return closed[index(target)]
}

// compress renumbers one axis so that each run of lines with no named cell becomes a single line.
func compress(side int, named [][]int, axis int) (renumbered map[int]int, length int) {
	lines := []int{0, side - 1}
	for _, cell := range named {
		lines = append(lines, cell[axis])
	}
	slices.Sort(lines)
	renumbered = map[int]int{0: 0}
	for i := 1; i < len(lines); i++ {
		renumbered[lines[i]] = renumbered[lines[i-1]] + min(lines[i]-lines[i-1], 2)
	}
	return renumbered, renumbered[side-1] + 1
}
