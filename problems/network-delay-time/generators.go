package signaldelay

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// A generator's size is the number of nodes.

func nodes(size int) int { return gen.Clamp(size, 2, maxNodes) }

// network sends the signal from node 0, and numbers the nodes at random. It keeps the order of the arcs, without repeats.
func network(r *gen.Rand, n int, arcs []gen.Arc, delay func(gen.Arc) int) problem.Args {
	number, linked := r.DistinctInts(n, 1, n), map[gen.Arc]bool{}
	var times [][]int
	for _, arc := range arcs {
		if !linked[arc] {
			linked[arc] = true
			times = append(times, []int{number[arc.From], number[arc.To], delay(arc)})
		}
	}
	return problem.Args{times, n, number[0]}
}

func connected(slowest int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		n := nodes(size)
		arcs := r.Arcs(n, r.Between(0, 2*n))
		for to := 1; to < n; to++ {
			arcs = append(arcs, gen.Arc{From: r.IntN(to), To: to})
		}
		return network(r, n, gen.Shuffled(r, arcs), func(gen.Arc) int { return r.Between(0, slowest) })
	}
}

func anyLinks(r *gen.Rand, size int) problem.Args {
	n := nodes(size)
	return network(r, n, r.Arcs(n, r.Between(n, 3*n)), func(gen.Arc) int { return r.Between(0, 9) })
}

// detours makes the quickest way to each node the one with the most links.
func detours(r *gen.Rand, size int) problem.Args {
	n := nodes(size)
	return network(r, n, r.RisingArcs(n, n*n), func(arc gen.Arc) int {
		skipped := arc.To - arc.From - 1
		return min(2*skipped+r.IntN(2), maxDelay)
	})
}

// backwardChain needs every round of Bellman-Ford, and gives the greatest answer.
func backwardChain(r *gen.Rand, size int) problem.Args {
	n := nodes(size)
	arcs := gen.Path(n)
	slices.Reverse(arcs)
	return network(r, n, arcs, func(gen.Arc) int { return maxDelay })
}

func dense(r *gen.Rand, size int) problem.Args {
	n := nodes(size)
	return network(r, n, r.Arcs(n, n*n*maxLinks/(maxNodes*maxNodes)), func(gen.Arc) int { return r.Between(1, maxDelay) })
}
