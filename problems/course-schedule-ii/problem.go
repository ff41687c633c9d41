// Package courseorder asks for an order of courses that respects their prerequisites.
package courseorder

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/course-schedule-ii"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxCourses = 2000
	// maxPairs stops short of all four million pairs, which would not fit in the tests.
	maxPairs = 50_000
)

// Problem returns course-schedule-ii.
func Problem() *problem.Problem {
	course := problem.Int(0, maxCourses-1)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "course-schedule-ii",
			Title:      phrase.New("Course Schedule II", "课程表 II"),
			Difficulty: problem.Medium,
			Tags:       []string{"graph", "topological-sort", "depth-first-search", "breadth-first-search"},
			KnownAs:    []string{"LeetCode 210"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "4\n[[0,2],[3,0],[3,2]]", Output: "[1,2,0,3]", Note: phrase.New(
					"Course 2 must come before 0, and both before 3. Course 1 can go anywhere, so `[2,0,3,1]` is right too.",
					"课程 2 必须排在 0 之前，两者又都必须排在 3 之前。课程 1 放在哪里都可以，所以 `[2,0,3,1]` 也是正确的。")},
				{Input: "3\n[[1,2],[2,1]]", Output: "[]", Note: phrase.New(
					"Courses 1 and 2 wait for each other. Being able to take course 0 is not enough.", "课程 1 和 2 互为先修课。只能修课程 0 是不够的。")},
				{Input: "2\n[]", Output: "[0,1]"},
			},
		},
		Method: "findOrder",
		Params: problem.Params{
			problem.Param("numCourses", problem.Int(1, maxCourses)),
			problem.Param("prerequisites", problem.Array(problem.Array(course).Len(2, 2).Distinct()).Len(0, maxPairs).Distinct()),
		},
		Returns: problem.Array(course),
		Rules: problem.Rules{{
			En: "Every course in `prerequisites` is less than `numCourses`.", Zh: "`prerequisites` 中的课程编号都小于 `numCourses`。",
			Holds: func(courses int, pairs [][]int) bool {
				return !slices.ContainsFunc(pairs, func(pair []int) bool { return slices.Max(pair) >= courses })
			},
		}},
		Reference: reference.FindOrder,
		Checker:   checkOrder,
		Edges: []string{
			"1\n[]", "2\n[[1,0]]", "2\n[[0,1]]", "2\n[[0,1],[1,0]]", "3\n[[0,1]]", "3\n[[0,1],[0,2]]", "3\n[[1,0],[2,0]]", "2000\n[[0,1999]]",
			// Two ways to one course are not a cycle.
			"3\n[[0,1],[1,2],[0,2]]", "4\n[[3,1],[3,2],[1,0],[2,0]]", "5\n[[4,0],[1,0],[2,1],[3,2],[4,3]]",
			// Cycles alone, after a free course, before one, and apart from the rest.
			"3\n[[0,1],[1,2],[2,0]]", "3\n[[1,0],[2,1],[1,2]]", "3\n[[0,1],[2,1],[1,2]]", "5\n[[1,0],[2,3],[3,4],[4,2]]",
		},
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
