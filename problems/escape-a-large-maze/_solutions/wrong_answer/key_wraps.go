// Mistake: Packs a cell into 32 bits, so distant cells share a key.
// 错误：把格子压缩进 32 位整数，相距很远的格子会得到相同的键。
func isEscapePossible(blocked [][]int, source []int, target []int) bool {
	return escapes(blocked, source, target) && escapes(blocked, target, source)
}

func key(x, y int) int32 { return int32(x*1000000 + y) }

func escapes(blocked [][]int, start, goal []int) bool {
	closed := map[int32]bool{key(start[0], start[1]): true}
	for _, cell := range blocked {
		closed[key(cell[0], cell[1])] = true
	}
	found := [][2]int{{start[0], start[1]}}
	for next := 0; next < len(found); next++ {
		x, y := found[next][0], found[next][1]
		if x == goal[0] && y == goal[1] || len(found) > len(blocked)*(len(blocked)-1)/2 {
			return true
		}
		for _, c := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}} {
			if min(c[0], c[1]) >= 0 && max(c[0], c[1]) < 1000000 && !closed[key(c[0], c[1])] {
				closed[key(c[0], c[1])] = true
				found = append(found, c)
			}
		}
	}
	return false
}
