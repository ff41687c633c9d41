// Package signaldelay asks how long a signal takes to reach every node of a network.
package signaldelay

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/network-delay-time"
)

const (
	maxNodes = 100
	maxLinks = 6000
	maxDelay = 100
)

// Code returns the Go functions of network-delay-time.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{
			{En: "In each link `[u, v, w]`, `u` and `v` are different nodes from 1 to `n`.", Zh: "每条线路 `[u, v, w]` 中，`u` 和 `v` 是 1 到 `n` 之间两个不同的节点。", Holds: joinNodes},
			{En: "No two links have the same `u` and the same `v`.", Zh: "任意两条线路的 `u` 和 `v` 不会都相同。", Holds: noParallelLinks},
		},
		Reference: reference.NetworkDelayTime,
		Generators: problem.Generators{
			"connected":      {Make: connected(9), Sizes: []int{3, 4, 6, 10, 30}, Times: 5},
			"zero-delays":    {Make: connected(1), Sizes: []int{4, 7, 15}, Times: 3},
			"wide-delays":    {Make: connected(maxDelay), Sizes: []int{5, 12, maxNodes}, Times: 3},
			"any-links":      {Make: anyLinks, Sizes: []int{3, 5, 8, 20}, Times: 4},
			"detours":        {Make: detours, Sizes: []int{5, 9, 30, maxNodes}},
			"backward-chain": {Make: backwardChain, Sizes: []int{5, 12, maxNodes}},
			"dense":          {Make: dense, Sizes: []int{6, maxNodes}, Times: 2},
		},
		Growth: []string{"detours"},
	})
}

func joinNodes(times [][]int, n, _ int) bool {
	return !slices.ContainsFunc(times, func(link []int) bool {
		return link[0] == link[1] || slices.Min(link[:2]) < 1 || slices.Max(link[:2]) > n
	})
}

func noParallelLinks(times [][]int, _, _ int) bool {
	ends := make(map[[2]int]bool, len(times))
	for _, link := range times {
		ends[[2]int(link[:2])] = true
	}
	return len(ends) == len(times)
}
