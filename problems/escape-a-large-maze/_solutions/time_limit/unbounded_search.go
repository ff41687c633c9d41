// Mistake: Searches until it meets the target, however far that is. It keeps only its last two layers.
// 错误：不管目标多远都一直搜索到遇见它为止，只保留最近的两层。
func isEscapePossible(blocked [][]int, source []int, target []int) bool {
	walls := map[[2]int]bool{}
	for _, cell := range blocked {
		walls[[2]int(cell)] = true
	}
	var previous map[[2]int]bool
	layer := map[[2]int]bool{[2]int(source): true}
	for len(layer) > 0 && !layer[[2]int(target)] {
		next := map[[2]int]bool{}
		for cell := range layer {
			x, y := cell[0], cell[1]
			for _, c := range [][2]int{{x + 1, y}, {x - 1, y}, {x, y + 1}, {x, y - 1}} {
				if min(c[0], c[1]) >= 0 && max(c[0], c[1]) < 1000000 && !walls[c] && !previous[c] {
					next[c] = true
				}
			}
		}
		previous, layer = layer, next
	}
	return len(layer) > 0
}
