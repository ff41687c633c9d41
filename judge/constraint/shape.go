package constraint

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
)

// Shape is a type with its bounds: a parameter or, inside one, all the elements at one depth.
type Shape struct {
	// Name is as in a constraint, such as grid[i].
	Name string
	Type value.Type
	// Elem is the shape of an array's elements, a string's characters, or the values in a list or a tree.
	Elem *Shape
	// Low and High bound a double. They are infinite until they are declared.
	Low, High float64
	// Alphabet lists what a char may be, in order. It is all printable ASCII.
	Alphabet string
	// Distinct says that no two elements are equal.
	Distinct bool

	order        order
	scope, param int
	parent       *Shape
	// length belongs to a sequence, and number to an int or a long.
	length, number *quantity
}

// Min is the least value of an int or a long.
func (n *Shape) Min() int64 { return n.number.stated.lo }

// Max is the greatest value of an int or a long.
func (n *Shape) Max() int64 { return n.number.stated.hi }

// MinLen is the least number of a sequence's elements, nodes or characters.
func (n *Shape) MinLen() int { return int(n.length.stated.lo) }

// MaxLen is the greatest number of a sequence's elements, nodes or characters.
func (n *Shape) MaxLen() int { return int(n.length.stated.hi) }

// Sorted reports whether the elements never decrease. A tree's go from left to right.
func (n *Shape) Sorted() bool { return n.order == ascending }

// Leaf is the shape of the innermost elements, or n itself if it has none.
func (n *Shape) Leaf() *Shape {
	if n.Elem == nil {
		return n
	}
	return n.Elem.Leaf()
}

// Blank is the character of an empty cell.
const Blank = "."

// IsCell tells a char on a board from one in a text, where a full stop is only a full stop.
func (n *Shape) IsCell() bool {
	return strings.Contains(n.Alphabet, Blank) && !strings.ContainsAny(n.Alphabet, " a")
}

// fewest is how many times n occurs in its parameter at least.
func (n *Shape) fewest() int {
	if n.parent == nil {
		return 1
	}
	return n.parent.fewest() * n.parent.MinLen()
}

func (n *Shape) depth() int {
	if n.parent == nil {
		return 0
	}
	return n.parent.depth() + 1
}

func (n *Shape) hasNodes() bool {
	return n.Type.Kind == value.KindList || n.Type.Kind == value.KindTree
}
