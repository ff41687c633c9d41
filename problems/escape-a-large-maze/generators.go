package escapemaze

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// alongEveryBorder repeats the smallest mazes that depend on a border at each corner or side.
func alongEveryBorder() []string {
	corners := []int{asIs, mirroredX, mirroredY, mirroredX | mirroredY}
	sides := []int{asIs, mirroredX, transposed, mirroredX | transposed}
	var inputs []string
	for _, family := range []struct {
		maze
		symmetries []int
	}{
		{maze{[]cell{{0, 1}, {1, 0}}, cell{0, 0}, cell{7, 9}}, corners},
		{maze{[]cell{{0, 1}, {1, 0}}, cell{1, 1}, cell{0, 0}}, corners},
		{maze{[]cell{{0, 4}, {1, 5}, {0, 6}}, cell{0, 5}, cell{9, 5}}, sides},
		// The only way out is along the outermost line, in which nothing else lies.
		{maze{[]cell{{1, 4}, {2, 5}, {1, 6}}, cell{1, 5}, cell{9, 5}}, sides},
		// The only way in is through a line in which nothing else lies.
		{maze{[]cell{{0, 4}, {1, 3}, {3, 1}, {4, 0}}, cell{9, 9}, cell{0, 0}}, corners},
	} {
		for _, symmetry := range family.symmetries {
			inputs = append(inputs, family.turned(symmetry).notation())
		}
	}
	return inputs
}

// largestPocket defeats a search that gives up early, whether it counts cells, steps or distance.
func largestPocket(r *gen.Rand, size int) maze {
	p := cornerPocket(min(size, maxBlocked))
	return maze{p.wall, p.near, gen.Pick(r, p.outside, farCell(r))}.turned(r.IntN(symmetries))
}

func sourceShutIn(r *gen.Rand, size int) problem.Args { return largestPocket(r, size).args(r) }

func targetShutIn(r *gen.Rand, size int) problem.Args {
	return largestPocket(r, size).reversed().args(r)
}

func acrossWall(r *gen.Rand, size int) problem.Args {
	p := anyPocket(r, size)
	return maze{p.wall, gen.Pick(r, p.near, p.deep), gen.Pick(r, p.outside, farCell(r))}.anyWay(r)
}

// sameSide has a closed wall that separates nothing.
func sameSide(r *gen.Rand, size int) problem.Args {
	p := anyPocket(r, size)
	if p.near == p.deep || r.Chance(0.4) {
		return maze{p.wall, p.outside, farCell(r)}.anyWay(r)
	}
	return maze{p.wall, p.near, p.deep}.anyWay(r)
}

// sameCorner makes the target the last cell that a search of the largest pocket meets.
func sameCorner(r *gen.Rand, size int) problem.Args {
	p := cornerPocket(gen.Clamp(size, 3, maxBlocked))
	return maze{p.wall, p.near, p.deep}.anyWay(r)
}

func oneGap(r *gen.Rand, size int) problem.Args {
	p := anyPocket(r, size)
	gap := r.IntN(len(p.wall))
	return maze{slices.Delete(p.wall, gap, gap+1), p.deep, gen.Pick(r, p.outside, farCell(r))}.anyWay(r)
}

// twoPockets shuts each end into a pocket of its own, both of the same size.
func twoPockets(r *gen.Rand, size int) problem.Args {
	p := anyPocket(r, min(size, maxBlocked)/2)
	opposite := maze{blocked: p.wall, source: p.deep}.turned(mirroredX | mirroredY)
	return maze{append(p.wall, opposite.blocked...), p.near, opposite.source}.anyWay(r)
}

// crowded fills about half of a small square at a corner, at a side or in the open.
func crowded(r *gen.Rand, size int) problem.Args {
	n := min(size, maxBlocked)
	side := 2
	for side*side < 2*n+2 {
		side++
	}
	origin := gen.Pick(r, cell{}, cell{}, cell{0, r.IntN(last / 3)}, cell{r.IntN(3), r.IntN(3)})
	var chosen []cell
	for _, i := range r.DistinctInts(n+2, 0, side*side-1) {
		chosen = append(chosen, origin.plus(cell{i / side, i % side}))
	}
	return maze{chosen[2:], chosen[0], gen.Pick(r, chosen[1], chosen[1], farCell(r))}.anyWay(r)
}

// longWall forces the longest detour between two cells that almost touch.
func longWall(r *gen.Rand, size int) problem.Args {
	n := min(size, maxBlocked)
	y := n + r.IntN(last/3)
	m := maze{source: cell{0, y - 1}, target: cell{0, y + 1}}
	for x := range n {
		m.blocked = append(m.blocked, cell{x, y})
	}
	return m.anyWay(r)
}

// apart returns cells that share no row or column, which makes the largest compressed grid.
func apart(r *gen.Rand, n int) []cell {
	xs, ys := r.DistinctInts(n, 1, last-1), r.DistinctInts(n, 1, last-1)
	chosen := make([]cell, n)
	for i := range chosen {
		chosen[i] = cell{xs[i], ys[i]}
	}
	return chosen
}

func scattered(r *gen.Rand, size int) problem.Args {
	chosen := apart(r, min(size, maxBlocked)+2)
	return maze{chosen[2:], chosen[0], chosen[1]}.args(r)
}

// lonePocket fences in the target among scattered cells.
func lonePocket(r *gen.Rand, size int) problem.Args {
	chosen := apart(r, gen.Clamp(size, 4, maxBlocked)-2)
	return maze{append(chosen[2:], chosen[1].fence()...), chosen[0], chosen[1]}.args(r)
}

// aliasReach is how far an alias may lie from its cell, so that both fit in the grid.
const aliasReach = 400_000

// alias is the way to the nearest cell for which x*factor + y is the same, modulo modulus.
func alias(factor, modulus int) cell {
	for dx := 1; ; dx++ {
		if dy := modulus/2 - (dx*factor+modulus/2)%modulus; -aliasReach <= dy && dy <= aliasReach {
			return cell{dx, dy}
		}
	}
}

// aliases covers the usual ways of packing two coordinates into too few bits.
func aliases() []cell {
	// Shifting x by 16 bits, and keeping only 16 bits of each.
	offsets := []cell{{4, -4 << 16}, {1 << 16, 0}, alias(1_000_000, 1_000_000_007), alias(1_000_000, 998_244_353)}
	for _, factor := range []int{
		31, 100, 131, 200, 201, 256, 400, 500, 997, 1000, 1001, 1007, 1009, 1 << 10, 2000, 10_000, 10_001, 10_007, 13_331, 20_000, 50_000,
		100_000, 100_001, 100_003, 100_007, 999_983, 999_999, 1_000_000, 1_000_001, 1_000_002, 1_000_003, 1_000_005, 1_000_007, 1_000_009,
		1_000_010, 1 << 20, 1 << 21, 2_000_000, 10_000_000, 10_000_007, 1_000_000_000, 1_000_000_007,
	} {
		offsets = append(offsets, alias(factor, 1<<32))
	}
	return offsets
}

// collidingKeys leaves the source free, but fences in its aliases.
func collidingKeys(symmetry int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args {
		// Bit 2 of x is clear and bit 18 of y is set all round the source, so
		// the alias for a shift holds whether the halves are joined by +, | or ^.
		source := cell{r.Between(410_000, 510_000)&^7 + 1, r.Between(410_000, 510_000)}
		m, offsets := maze{source: source, target: cell{r.IntN(3), r.IntN(3)}}, gen.Shuffled(r, aliases())
		for _, offset := range offsets[:gen.Clamp(min(size, maxBlocked)/4, 1, len(offsets))] {
			m.blocked = append(m.blocked, source.plus(offset).fence()...)
		}
		return m.turned(symmetry).args(r)
	}
}
