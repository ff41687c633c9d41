// Package pow asks for a number raised to an integer power.
package pow

import (
	"fmt"
	"math"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/powx-n"
)

const maxPower = 10_000

// Code returns the Go functions of powx-n.
func Code() problem.Code {
	return problem.Function(problem.Spec{
		Rules: problem.Rules{
			{En: "If `x` is 0, then `n` is positive.", Zh: "若 `x` 为 0，则 `n` 为正数。", Holds: func(x float64, n int) bool { return x != 0 || n > 0 }},
			{En: "xⁿ is between -10⁴ and 10⁴.", Zh: "xⁿ 在 -10⁴ 到 10⁴ 之间。", Holds: inRange},
		},
		Reference: reference.MyPow,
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
