// Package problems holds the built-in problems, one in each folder.
package problems

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
)

//go:generate go run ./internal/genlist

// All returns the built-in problems, the easiest first and then by slug.
// Every call makes them anew, so the caller owns what it gets.
func All() []*problem.Problem {
	order := []problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}
	all := bySlug()
	slices.SortStableFunc(all, func(a, b *problem.Problem) int {
		return slices.Index(order, a.Difficulty) - slices.Index(order, b.Difficulty)
	})
	return all
}
