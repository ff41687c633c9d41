package longestunique

import (
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

func over(alphabet string) func(*gen.Rand, int) problem.Args {
	return func(r *gen.Rand, size int) problem.Args { return problem.Args{r.Text(min(size, maxLength), alphabet)} }
}

func shuffledAlphabet(r *gen.Rand) string { return string(gen.Shuffled(r, []byte(printable))) }

// longWindows cycles through all the characters but one, so every window is long and none ends the search early.
func longWindows(r *gen.Rand, size int) problem.Args {
	n, cycle := min(size, maxLength), shuffledAlphabet(r)[1:]
	return problem.Args{strings.Repeat(cycle, n/len(cycle)+1)[:n]}
}

// bestLast ends with its longest window, which has every character if there is room.
func bestLast(r *gen.Rand, size int) problem.Args {
	n := min(size, maxLength)
	best := shuffledAlphabet(r)[:min(n/2+1, len(printable))]
	return problem.Args{r.Text(n-len(best), best[:len(best)/2+1]) + best}
}
