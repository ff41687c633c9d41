// Package pow asks for a number raised to an integer power.
package pow

import (
	"embed"
	"fmt"
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/powx-n"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxBase  = 99.99999
	maxPower = 10_000
)

// Problem returns powx-n.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "powx-n",
			Title:      phrase.New("Pow(x, n)", "Pow(x, n) 求幂"),
			Difficulty: problem.Medium,
			Tags:       []string{"math", "recursion", "bit-manipulation"},
			KnownAs:    []string{"LeetCode 50"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "3.0\n5", Output: "243.00000"},
				{Input: "-1.5\n3", Output: "-3.37500", Note: phrase.New("An odd power of a negative number is negative.", "负数的奇数次幂是负数。")},
				{Input: "5.0\n-2", Output: "0.04000", Note: phrase.New("5⁻² = 1 / 5² = 1 / 25.", "5⁻² 即 1 / 5²，等于 1 / 25。")},
			},
		},
		Method:  "myPow",
		Params:  problem.Params{problem.Param("x", problem.Double(-maxBase, maxBase)), problem.Param("n", problem.AnyInt())},
		Returns: problem.Double(-maxPower, maxPower),
		Rules: problem.Rules{
			{En: "If `x` is 0, then `n` is positive.", Zh: "若 `x` 为 0，则 `n` 为正数。", Holds: func(x float64, n int) bool { return x != 0 || n > 0 }},
			{En: "xⁿ is between -10⁴ and 10⁴.", Zh: "xⁿ 在 -10⁴ 到 10⁴ 之间。", Holds: inRange},
		},
		Reference: reference.MyPow,
		Edges: []string{
			"0.0\n1", "0.0\n6", "7.0\n0", "-7.0\n0", "7.0\n1", "4.0\n-1", "-2.0\n2", "-2.0\n-3", "0.5\n-13", "10.0\n4", "-21.5\n3",
			"99.99999\n2", "-99.99999\n1", "-99.99999\n-1", "0.0002\n-1",
			// The least int has no opposite, and is even, where the greatest is odd.
			"2.0\n-2147483648", "1.0\n-2147483648", "-1.0\n-2147483648", "-1.0\n-2147483647", "-1.0\n2147483647", "-1.0\n2147483646",
			"1.000000001\n-2147483648", "-0.999999999\n-2147483648", "1.000000001\n2147483647",
			"1.0\n2147483647", "0.0\n2147483647", "0.00001\n2147483647", "-99.99999\n-2147483647",
		},
		Generators: problem.Generators{
			"short-decimals": {Make: shortDecimals, Sizes: []int{2, 4, 8, 16}, Times: 6},
			"near-one":       {Make: nearOne, Sizes: []int{4, 8, 12, 17, 24, 29, 31}, Times: 4},
			"vanishing":      {Make: vanishing, Sizes: []int{8, 16, 31}, Times: 2},
		},
	})
}

func inRange(x float64, n int) bool { return math.Abs(reference.MyPow(x, n)) <= maxPower }

func signed(r *gen.Rand, x float64, n int) problem.Args { return problem.Args{gen.Pick(r, x, -x), n} }

// exponent has as many binary digits as size, up to 31.
func exponent(r *gen.Rand, size int) int {
	least := 1 << (min(size, 31) - 1)
	return r.Between(least, 2*least-1)
}

func shortDecimals(r *gen.Rand, size int) problem.Args {
	x, n := float64(r.Between(2, 30))/10, r.Between(-size, size)
	for !inRange(x, n) {
		n /= 2
	}
	return signed(r, x, n)
}

// nearOne picks a base whose power is of moderate size, so that no long exponent is hidden by an answer of zero.
func nearOne(r *gen.Rand, size int) problem.Args {
	n := exponent(r, size)
	// Two digits beyond those of n keep the base short, and the power near the one aimed at.
	scale := math.Pow10(len(fmt.Sprint(n)) + 2)
	x := math.Round(scale*math.Exp((6*r.Float64()-3)/float64(n))) / scale
	return signed(r, x, gen.Pick(r, n, -n))
}

// vanishing has powers that underflow, or whose reciprocals overflow.
func vanishing(r *gen.Rand, size int) problem.Args {
	if r.Chance(0.5) {
		return signed(r, float64(r.Between(1, 99))/100, exponent(r, size))
	}
	return signed(r, float64(r.Between(2, 99)), -exponent(r, size))
}
