// Package signaldelay asks how long a signal takes to reach every node of a network.
package signaldelay

import (
	"embed"
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/network-delay-time"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxNodes = 100
	maxLinks = 6000
	maxDelay = 100
)

// Problem returns network-delay-time.
func Problem() *problem.Problem {
	link := problem.Array(problem.Int(0, max(maxNodes, maxDelay))).Len(3, 3)
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "network-delay-time",
			Title:      phrase.New("Network Delay Time", "网络延迟时间"),
			Difficulty: problem.Medium,
			Tags:       []string{"graph", "shortest-path", "heap"},
			KnownAs:    []string{"LeetCode 743"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[[1,2,7],[1,3,2],[3,2,3],[3,4,4]]\n4\n1", Output: "6", Note: phrase.New(
					"The signal reaches node 3 at time 2. From there it reaches node 2 at time 5, sooner than by the direct link, and node 4 at time 6.",
					"信号在时刻 2 到达节点 3，再从那里于时刻 5 到达节点 2（比直连更快），于时刻 6 到达节点 4。")},
				{Input: "[[2,1,4],[3,2,1]]\n3\n2", Output: "-1", Note: phrase.New(
					"The link between 3 and 2 runs the wrong way, so node 3 never gets the signal.", "节点 3 与 2 之间的线路方向相反，所以节点 3 永远收不到信号。")},
			},
		},
		Method: "networkDelayTime",
		Params: problem.Params{
			problem.Param("times", problem.Array(link).Len(1, maxLinks)),
			// There is always a link, and it needs two nodes.
			problem.Param("n", problem.Int(2, maxNodes)),
			problem.Param("k", problem.Int(1, maxNodes)),
		},
		Returns: problem.Int(-1, maxNodes*maxDelay),
		Rules: problem.Rules{
			{En: "`k` is at most `n`.", Zh: "`k` 不超过 `n`。", Holds: func(_ [][]int, n, k int) bool { return k <= n }},
			{En: "In each link `[u, v, w]`, `u` and `v` are different nodes from 1 to `n`.", Zh: "每条线路 `[u, v, w]` 中，`u` 和 `v` 是 1 到 `n` 之间两个不同的节点。", Holds: joinNodes},
			{En: "No two links have the same `u` and the same `v`.", Zh: "任意两条线路的 `u` 和 `v` 不会都相同。", Holds: noParallelLinks},
		},
		Reference: reference.NetworkDelayTime,
		Edges: []string{
			"[[1,2,5]]\n2\n1", "[[1,2,5]]\n2\n2", "[[2,1,100]]\n2\n2", "[[1,2,5]]\n3\n1", "[[1,3,5]]\n3\n1", "[[2,3,5]]\n3\n3", "[[1,2,1],[2,1,3]]\n2\n2",
			"[[1,2,3],[1,3,4]]\n3\n1", "[[1,2,1],[3,4,1],[4,3,1]]\n4\n1", "[[100,1,1]]\n100\n100",
			// Zero is a delay, and not the lack of a link or of a visit.
			"[[1,2,0]]\n2\n1", "[[1,2,0],[2,1,0]]\n2\n1", "[[1,2,0],[2,3,0],[3,2,0],[1,3,9]]\n3\n1", "[[1,2,0],[2,1,4],[2,3,1]]\n3\n1",
			// A better way to a node must be passed on, and a worse one must not count.
			"[[1,2,1],[2,3,1],[1,3,9]]\n3\n1", "[[1,2,9],[2,4,1],[1,3,1],[3,2,1]]\n4\n1", "[[1,2,2],[2,3,2],[1,3,3]]\n3\n1", "[[3,4,1],[2,3,1],[1,2,1]]\n4\n1",
		},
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
