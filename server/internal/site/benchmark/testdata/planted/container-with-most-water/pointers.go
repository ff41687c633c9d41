func maxArea(height []int) int {
	best := 0
	i, j := 0, len(height)-1 // wrong: 0, => 1,
	for i < j {
		area := (j - i) * min(height[i], height[j]) // wrong: (j - i) => (j - i + 1) ;; wrong: min => max
		if area > best {
			best = area
		}
		if height[i] < height[j] { // wrong: < => >
			i++
		} else { // endless@4: else => else if height[i] > height[j]
			j--
		}
	}
	return best
}
