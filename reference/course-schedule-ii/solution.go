// Package courseorder is the reference solution of course-schedule-ii.
package courseorder

// FindOrder returns the courses with each after its prerequisites, or none if there is a cycle.
func FindOrder(numCourses int, prerequisites [][]int) []int {
	unlocks, waiting := make([][]int, numCourses), make([]int, numCourses)
	for _, pair := range prerequisites {
		unlocks[pair[1]] = append(unlocks[pair[1]], pair[0])
		waiting[pair[0]]++
	}
	var order []int
	for course, count := range waiting {
		if count == 0 {
			order = append(order, course)
		}
	}
	for taken := 0; taken < len(order); taken++ {
		for _, next := range unlocks[order[taken]] {
			if waiting[next]--; waiting[next] == 0 {
				order = append(order, next)
			}
		}
	}
	if len(order) < numCourses {
		return nil
	}
	return order
}
