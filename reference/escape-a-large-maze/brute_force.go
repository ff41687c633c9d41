package escapemaze

// Flood reports whether a plain search meets goal, or more than limit cells.
func Flood(side int, blocked [][]int, start, goal []int, limit int) bool {
	closed := map[[2]int]bool{[2]int(start): true}
	for _, cell := range blocked {
		closed[[2]int(cell)] = true
	}
	found := [][2]int{[2]int(start)}
	for next := 0; next < len(found) && len(found) <= limit; next++ {
		x, y := found[next][0], found[next][1]
		for _, c := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}} {
			if min(c[0], c[1]) >= 0 && max(c[0], c[1]) < side && !closed[c] {
				closed[c] = true
				found = append(found, c)
			}
		}
	}
	return closed[[2]int(goal)] || len(found) > limit
}

// BruteForce searches from both ends until it has seen twice what the blocked cells can shut in.
func BruteForce(blocked [][]int, source, target []int) bool {
	limit := len(blocked) * len(blocked)
	return Flood(1_000_000, blocked, source, target, limit) && Flood(1_000_000, blocked, target, source, limit)
}
