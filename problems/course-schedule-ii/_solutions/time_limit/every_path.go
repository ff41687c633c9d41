// Mistake: Searches below a course again each time it is met, and so follows every path.
// 错误：每次遇到一门课都重新向下搜索，等于走遍了所有路径。
func findOrder(numCourses int, prerequisites [][]int) []int {
	needs := make([][]int, numCourses)
	for _, pair := range prerequisites {
		needs[pair[0]] = append(needs[pair[0]], pair[1])
	}
	onPath, taken := make([]bool, numCourses), make([]bool, numCourses)
	var order []int
	var blocked func(course int) bool
	blocked = func(course int) bool {
		if onPath[course] {
			return true
		}
		onPath[course] = true
		if slices.ContainsFunc(needs[course], blocked) {
			return true
		}
		onPath[course] = false
		if !taken[course] {
			taken[course], order = true, append(order, course)
		}
		return false
	}
	for course := range needs {
		if blocked(course) {
			return nil
		}
	}
	return order
}
