// Package coinchange asks for the fewest coins that make an amount.
package coinchange

import (
	"embed"
	"math"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/coin-change"
)

//go:embed *.md _solutions
var files embed.FS

const (
	maxCoins  = 12
	maxAmount = 10_000
)

// Problem returns coin-change.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "coin-change",
			Title:      phrase.New("Coin Change", "零钱兑换"),
			Difficulty: problem.Medium,
			Tags:       []string{"array", "dynamic-programming", "breadth-first-search"},
			KnownAs:    []string{"LeetCode 322"},
			Files:      files,
			Examples: []problem.Example{
				{Input: "[1,4,5]\n13", Output: "3", Note: phrase.New("13 is 4 + 4 + 5, and no two coins are enough.", "13 = 4 + 4 + 5，而两枚硬币无论如何都不够。")},
				{Input: "[4,6]\n9", Output: "-1", Note: phrase.New("Even coins cannot make an odd amount.", "面额都是偶数，凑不出奇数的金额。")},
				{Input: "[7]\n0", Output: "0"},
			},
		},
		Method: "coinChange",
		Params: problem.Params{
			problem.Param("coins", problem.Array(problem.Int(1, math.MaxInt32)).Len(1, maxCoins)),
			problem.Param("amount", problem.Int(0, maxAmount)),
		},
		Returns:   problem.Int(-1, maxAmount),
		Reference: reference.CoinChange,
		Edges: []string{
			"[1]\n0", "[1]\n1", "[1]\n2", "[2]\n1", "[3]\n7", "[5,2]\n5", "[2,2]\n4", "[9,1]\n3",
			// The largest coin is a mistake, or leads nowhere.
			"[1,3,4]\n6", "[3,5]\n9", "[5,3]\n7", "[1,7,10]\n14", "[6,9,20]\n43", "[6,9,20]\n44",
			// Coins that overflow when added, and answers that reach a small "infinity".
			"[2147483647]\n0", "[2147483647]\n2", "[1,2147483647]\n2", "[2147483647,2147483646,3]\n9", "[1]\n10000", "[10000]\n10000", "[10001]\n10000",
		},
		Generators: problem.Generators{
			"small-coins":  {Make: smallCoins, Sizes: []int{2, 4, 7, 12, 30}, Times: 6},
			"greedy-trap":  {Make: greedyTrap, Sizes: []int{3, 6, 15, 60}, Times: 5},
			"huge-coins":   {Make: hugeCoins, Sizes: []int{3, 10}, Times: 4},
			"near-miss":    {Make: nearMiss, Sizes: []int{5, 20, 300, maxAmount}},
			"large-coins":  {Make: largeCoins, Sizes: []int{500, 2000, maxAmount}},
			"every-amount": {Make: everyAmount, Sizes: []int{40, maxAmount}},
		},
		Growth: []string{"every-amount"},
	})
}
