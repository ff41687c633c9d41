// Package escapemaze asks whether a few blocked cells separate two cells of a huge grid.
package escapemaze

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/escape-a-large-maze"
)

const (
	last       = 999_999
	maxBlocked = 200
)

// Code returns the Go functions of escape-a-large-maze.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{
			{En: "`source` and `target` are different cells.", Zh: "`source` 和 `target` 是不同的格子。", Holds: endsDiffer},
			{En: "Neither `source` nor `target` is blocked.", Zh: "`source` 和 `target` 都不是障碍。", Holds: endsAreFree},
		},
		Reference: reference.IsEscapePossible,
		Edges: append([]string{
			"[]\n[0,0]\n[0,1]", "[[0,1]]\n[0,0]\n[0,2]", "[[5,5]]\n[999999,999999]\n[0,0]",
			"[[4,5],[6,5],[5,4],[5,6]]\n[5,5]\n[6,6]", "[[4,5],[6,5],[5,4],[5,6]]\n[4,4]\n[6,6]",
			// Both ends are shut in: together, and apart.
			"[[0,2],[1,1],[2,0]]\n[0,1]\n[1,0]", "[[0,1],[1,0],[999998,999999],[999999,999998]]\n[0,0]\n[999999,999999]",
			// The gap is many lines wide, and nothing else lies in them.
			"[[0,500],[500,0]]\n[0,0]\n[900,900]", "[[10,50],[90,50],[50,10],[50,90]]\n[0,0]\n[50,50]",
			// The end of one row is not next to the start of another.
			"[[4,0],[6,0],[5,1]]\n[5,0]\n[4,999999]", "[[4,999999],[6,999999],[5,999998]]\n[5,999999]\n[6,0]",
			// The only way out is blocked, if a key multiplies by the largest coordinate and not by their number.
			"[[0,1],[0,999999]]\n[0,0]\n[5,5]", "[[1,0],[999999,0]]\n[0,0]\n[5,5]",
			// These shut the source in if coordinates are written with nothing between them, or swapped.
			"[[101,1],[121,1],[1,110],[1,112]]\n[11,11]\n[500,500]", "[[7,1],[7,3],[6,2],[8,2]]\n[2,7]\n[20,20]",
			// The target is the source, if x * 10⁶ + y wraps round in 32 bits.
			"[[0,39999],[0,40001],[1,40000]]\n[0,40000]\n[4295,7296]",
		}, alongEveryBorder()...),
		Growth: []string{"source-shut-in"},
		Generators: problem.Generators{
			"source-shut-in":  {Make: sourceShutIn, Sizes: []int{3, 10, maxBlocked - 1, maxBlocked}, Times: 2},
			"target-shut-in":  {Make: targetShutIn, Sizes: []int{3, 10, maxBlocked - 1, maxBlocked}, Times: 2},
			"across-a-wall":   {Make: acrossWall, Sizes: []int{6, 20, maxBlocked}, Times: 4},
			"same-side":       {Make: sameSide, Sizes: []int{8, 30}, Times: 4},
			"same-corner":     {Make: sameCorner, Sizes: []int{5, maxBlocked}},
			"one-gap":         {Make: oneGap, Sizes: []int{6, 16, maxBlocked}, Times: 3},
			"two-pockets":     {Make: twoPockets, Sizes: []int{10, maxBlocked}, Times: 2},
			"crowded":         {Make: crowded, Sizes: []int{6, 14, 40}, Times: 6},
			"long-wall":       {Make: longWall, Sizes: []int{maxBlocked}},
			"scattered":       {Make: scattered, Sizes: []int{10, maxBlocked}},
			"lone-pocket":     {Make: lonePocket, Sizes: []int{maxBlocked}},
			"xy-keys-collide": {Make: collidingKeys(asIs), Sizes: []int{maxBlocked}},
			"yx-keys-collide": {Make: collidingKeys(transposed), Sizes: []int{maxBlocked}},
		},
	})
}

func endsDiffer(_ [][]int, source, target []int) bool { return !slices.Equal(source, target) }

func endsAreFree(blocked [][]int, source, target []int) bool {
	return !slices.ContainsFunc(blocked, func(c []int) bool { return slices.Equal(c, source) || slices.Equal(c, target) })
}
