package maxsubarray

import (
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func within(lo, hi int) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args { return problem.Args{r.Ints(min(size, maxLength), lo, hi)} }
}
