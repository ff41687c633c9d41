// Package courseorder asks for an order of courses that respects their prerequisites.
package courseorder

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/course-schedule-ii"
)

const (
	maxCourses = 2000
	// maxPairs stops short of all four million pairs, which would not fit in the tests.
	maxPairs = 50_000
)

// Code returns the Go functions of course-schedule-ii.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		// As a constraint, this would rule out a single course, which has no room for a pair.
		Rules: problem.Rules{{
			En: "Every course in `prerequisites` is less than `numCourses`.", Zh: "`prerequisites` 中的课程编号都小于 `numCourses`。",
			Holds: func(courses int, pairs [][]int) bool {
				return !slices.ContainsFunc(pairs, func(pair []int) bool { return slices.Max(pair) >= courses })
			},
		}},
		Reference: reference.FindOrder,
		Checker:   checkOrder,
		Generators: problem.Generators{
			"acyclic":      {Make: acyclic, Sizes: []int{3, 4, 6, 10, 30, 200}, Times: 5},
			"one-arc-back": {Make: oneArcBack, Sizes: []int{4, 6, 10, 30, 200}, Times: 4},
			"any-arcs":     {Make: anyArcs, Sizes: []int{3, 5, 9, 30}, Times: 4},
			"chain":        {Make: chain, Sizes: []int{5, 12, maxCourses}},
			"ring":         {Make: ring, Sizes: []int{5, 12, maxCourses}},
			"many-paths":   {Make: manyPaths, Sizes: []int{8, 150}},
			"dense":        {Make: dense, Sizes: []int{6, maxCourses}},
		},
		Growth: []string{"dense", "chain"},
	})
}
