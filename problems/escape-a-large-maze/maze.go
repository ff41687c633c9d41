package escapemaze

import (
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

type cell struct{ x, y int }

func (c cell) plus(d cell) cell { return cell{c.x + d.x, c.y + d.y} }

func (c cell) String() string { return fmt.Sprintf("[%d,%d]", c.x, c.y) }

func (c cell) fence() []cell {
	return []cell{{c.x - 1, c.y}, {c.x + 1, c.y}, {c.x, c.y - 1}, {c.x, c.y + 1}}
}

type maze struct {
	blocked        []cell
	source, target cell
}

// A symmetry is a way to turn or mirror the grid, and combines these bits.
const (
	asIs       = 0
	mirroredX  = 1
	mirroredY  = 2
	transposed = 4
	symmetries = 8
)

func (m maze) turned(symmetry int) maze {
	turn := func(c cell) cell {
		if symmetry&mirroredX != 0 {
			c.x = last - c.x
		}
		if symmetry&mirroredY != 0 {
			c.y = last - c.y
		}
		if symmetry&transposed != 0 {
			c.x, c.y = c.y, c.x
		}
		return c
	}
	turned := maze{source: turn(m.source), target: turn(m.target)}
	for _, c := range m.blocked {
		turned.blocked = append(turned.blocked, turn(c))
	}
	return turned
}

func (m maze) reversed() maze { return maze{m.blocked, m.target, m.source} }

func (m maze) notation() string {
	blocked := make([]string, len(m.blocked))
	for i, c := range m.blocked {
		blocked[i] = c.String()
	}
	return fmt.Sprintf("[%s]\n%v\n%v", strings.Join(blocked, ","), m.source, m.target)
}

// args drops the blocked cells that repeat or lie on an end, and shuffles the rest.
func (m maze) args(r *gen.Rand) problem.Args {
	taken := map[cell]bool{m.source: true, m.target: true}
	var blocked [][]int
	for _, c := range m.blocked {
		if !taken[c] {
			taken[c] = true
			blocked = append(blocked, []int{c.x, c.y})
		}
	}
	return problem.Args{gen.Shuffled(r, blocked), []int{m.source.x, m.source.y}, []int{m.target.x, m.target.y}}
}

// anyWay turns the maze at random, and may swap its ends.
func (m maze) anyWay(r *gen.Rand) problem.Args {
	return gen.Pick(r, m, m.reversed()).turned(r.IntN(symmetries)).args(r)
}

// pocket is a wall with no spare cell, and two different cells inside it unless it holds only one.
// It lies in the quarter of the grid that is nearest to [0,0].
type pocket struct {
	wall       []cell
	near, deep cell
	// outside is just across the wall.
	outside cell
}

// cornerPocket shuts in n(n-1)/2 cells, the most that n can. Its inner cells are as far apart as can be.
func cornerPocket(n int) pocket {
	n = max(n, 2)
	p := pocket{near: cell{0, n - 2}, deep: cell{n - 2, 0}, outside: cell{0, n}}
	for i := range n {
		p.wall = append(p.wall, cell{i, n - 1 - i})
	}
	return p
}

// diamondPocket is cut off by the border when its centre lies on it.
func diamondPocket(centre cell, radius int) pocket {
	p := pocket{near: centre.plus(cell{0, radius - 1}), deep: centre.plus(cell{0, 1 - radius}), outside: centre.plus(cell{0, radius + 1})}
	for i := range radius {
		for _, d := range []cell{{i, radius - i}, {radius - i, -i}, {-i, i - radius}, {i - radius, i}} {
			if c := centre.plus(d); c.x >= 0 {
				p.wall = append(p.wall, c)
			}
		}
	}
	return p
}

// boxPocket is a rectangle in the corner.
func boxPocket(height, width int) pocket {
	p := pocket{near: cell{height - 1, width - 1}, outside: cell{height, width}}
	for x := range height {
		p.wall = append(p.wall, cell{x, width})
	}
	for y := range width {
		p.wall = append(p.wall, cell{height, y})
	}
	return p
}

// anyPocket has a wall of at most max(n, 4) cells.
func anyPocket(r *gen.Rand, n int) pocket {
	n = gen.Clamp(n, 2, maxBlocked)
	along := func() int { return n + gen.Pick(r, 1, r.IntN(last/3)) }
	switch r.IntN(4) {
	case 0:
		return cornerPocket(n)
	case 1:
		height := gen.Pick(r, 1, r.Between(1, n-1))
		return boxPocket(height, n-height)
	case 2:
		return diamondPocket(cell{0, along()}, max(1, (n-1)/2))
	default:
		return diamondPocket(cell{along(), along()}, max(1, n/4))
	}
}

// farCell is outside every pocket.
func farCell(r *gen.Rand) cell { return cell{r.Between(last/2, last), r.Between(0, last)} }
