// Package courseorder asks for an order of courses that respects their prerequisites.
package courseorder

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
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

// A generator's size is the number of courses.

// schedule makes each arc lead from a prerequisite, and hides the order of both courses and arcs.
func schedule(r *gen.Rand, courses int, arcs []gen.Arc) problem.Args {
	number := r.Perm(courses)
	pairs := make([][]int, len(arcs))
	for i, arc := range arcs {
		pairs[i] = []int{number[arc.To], number[arc.From]}
	}
	return problem.Args{courses, gen.Shuffled(r, pairs)}
}

func acyclic(r *gen.Rand, size int) problem.Args {
	n := min(size, maxCourses)
	return schedule(r, n, r.RisingArcs(n, r.Between(n/2, 2*n)))
}

// oneArcBack closes a cycle by returning to the start of a walk.
func oneArcBack(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 2, maxCourses)
	arcs := r.RisingArcs(n, r.Between(n, 2*n))
	back := gen.Arc{From: arcs[0].To, To: arcs[0].From}
	for _, arc := range arcs {
		if arc.From == back.From {
			back.From = arc.To
		}
	}
	return schedule(r, n, append(arcs, back))
}

func anyArcs(r *gen.Rand, size int) problem.Args {
	n := min(size, maxCourses)
	return schedule(r, n, r.Arcs(n, n))
}

func chain(r *gen.Rand, size int) problem.Args {
	n := min(size, maxCourses)
	return schedule(r, n, gen.Path(n))
}

func ring(r *gen.Rand, size int) problem.Args {
	n := gen.Clamp(size, 2, maxCourses)
	return schedule(r, n, append(gen.Path(n), gen.Arc{From: n - 1, To: 0}))
}

// manyPaths has few arcs but exponentially many paths, for a search that forgets where it has been.
func manyPaths(r *gen.Rand, size int) problem.Args {
	n := min(size, maxCourses)
	arcs := gen.Path(n)
	for to := 2; to < n; to++ {
		arcs = append(arcs, gen.Arc{From: to - 2, To: to})
	}
	return schedule(r, n, arcs)
}

func dense(r *gen.Rand, size int) problem.Args {
	n := min(size, maxCourses)
	// Small inputs stay sparse enough to read.
	return schedule(r, n, r.RisingArcs(n, max(2*n, n*n*maxPairs/(maxCourses*maxCourses))))
}
