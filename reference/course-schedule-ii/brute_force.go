package courseorder

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
)

// BruteForce puts each course off to a term after its prerequisites. Only a cycle keeps that going for ever.
func BruteForce(courses int, pairs [][]int) []int {
	term := make([]int, courses)
	for range courses {
		settled := true
		for _, pair := range pairs {
			if term[pair[0]] <= term[pair[1]] {
				term[pair[0]], settled = term[pair[1]]+1, false
			}
		}
		if settled {
			order := gen.Progression(courses, 0, 1)
			slices.SortFunc(order, func(a, b int) int { return term[a] - term[b] })
			return order
		}
	}
	return []int{}
}
