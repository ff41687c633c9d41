// Package families holds the generators that several problems on one array, string or tree share.
// Each makes its one argument as long as the size asked for, as far as the problem's bounds allow.
package families

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Family is the Make of a function's generator.
type Family = func(r *gen.Rand, size int) problem.Args

// Ints makes arrays of values from lo to hi.
func Ints(minLength, maxLength, lo, hi int) Family {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.Ints(gen.Clamp(size, minLength, maxLength), lo, hi)}
	}
}

// Text makes strings over an alphabet.
func Text(maxLength int, alphabet string) Family {
	return func(r *gen.Rand, size int) problem.Args { return problem.Args{r.Text(min(size, maxLength), alphabet)} }
}

// Tree makes binary trees of one form, with values from lo to hi.
func Tree(form gen.TreeForm, maxNodes, lo, hi int) Family {
	return func(r *gen.Rand, size int) problem.Args {
		return problem.Args{r.BinaryTree(form, r.Ints(min(size, maxNodes), lo, hi))}
	}
}

// AnyTree is Tree with a form that the seed chooses.
func AnyTree(maxNodes, lo, hi int) Family {
	return func(r *gen.Rand, size int) problem.Args { return Tree(r.AnyTreeForm(), maxNodes, lo, hi)(r, size) }
}

// DistinctTree makes binary trees of any form, whose n values all differ and are from -n to n.
func DistinctTree(maxNodes int) Family {
	return func(r *gen.Rand, size int) problem.Args {
		n := min(size, maxNodes)
		return problem.Args{r.BinaryTree(r.AnyTreeForm(), r.DistinctInts(n, -n, n))}
	}
}
