// Package additivenumber asks whether digits split into terms that each add up the two before.
package additivenumber

import (
	"embed"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	reference "github.com/duipai-oj/duipai/reference/additive-number"
)

//go:embed *.md _solutions
var files embed.FS

const (
	digits    = "0123456789"
	maxLength = 35
)

// Problem returns additive-number.
func Problem() *problem.Problem {
	return problem.Function(problem.Spec{
		About: problem.About{
			Slug:       "additive-number",
			Title:      phrase.New("Additive Number", "累加数"),
			Difficulty: problem.Medium,
			Tags:       []string{"string", "backtracking"},
			KnownAs:    []string{"LeetCode 306"},
			Files:      files,
			Examples: []problem.Example{
				{Input: `"21347"`, Output: "true", Note: phrase.New(
					"The terms are 2, 1, 3, 4, 7: 2 + 1 = 3, 1 + 3 = 4 and 3 + 4 = 7.", "各项为 2、1、3、4、7：2 + 1 = 3，1 + 3 = 4，3 + 4 = 7。")},
				{Input: `"595100195"`, Output: "true", Note: phrase.New("The terms are 5, 95, 100, 195.", "各项为 5、95、100、195。")},
				{Input: `"4059"`, Output: "false", Note: phrase.New(
					"4, 05, 9 adds up, but 05 has a leading zero.", "4、05、9 虽然满足加法关系，但 05 有前导零。")},
			},
		},
		Method:    "isAdditiveNumber",
		Params:    problem.Params{problem.Param("num", problem.String(digits).Len(1, maxLength))},
		Returns:   problem.Bool(),
		Reference: reference.IsAdditiveNumber,
		Edges: []string{
			// Too few terms, and just enough.
			`"0"`, `"7"`, `"00"`, `"10"`, `"11"`, `"111"`, `"112"`, `"1212"`, `"1910"`, `"9918"`, `"199"`,
			// Zero is a term, but no other term starts with it.
			`"000"`, `"0000"`, `"011"`, `"101"`, `"110"`, `"001"`, `"100"`, `"01123"`, `"101123"`, `"10010"`, `"01010"`, `"1001001"`,
			`"00101"`, `"0123"`, `"0235813"`, `"1023"`, `"1203"`, `"12305"`, `"0011"`, `"1010"`, `"1001"`, `"1200012"`, `"199001200"`,
			`"00000000000000000000000000000000000"`, `"00000000000000000000000000000000001"`,
			// Carries through a whole term, and carries dropped.
			`"99911000"`, `"19991000"`, `"9991000"`, `"550"`, `"583"`, `"15520"`, `"15510"`, `"99999999999999999999999999999999999"`,
			// Digits left over, and a last term cut short.
			`"1230"`, `"11235813"`, `"1123581"`, `"112358132"`, `"1236"`, `"1233"`,
			// The longest terms that fit.
			`"19999999999999999899999999999999999"`, `"99999999999999998199999999999999999"`,
			`"01234567890123456712345678901234567"`, `"12345678901234567012345678901234567"`,
			`"99999999999999999910000000000000098"`, `"9999999999999999110000000000000000"`,
			// Sums that only a double takes for equal, or for unequal.
			`"11000000000000000010000000000000000"`, `"900719925474099319007199254740994"`, `"900719925474099219007199254740992"`,
			// Terms that agree only after wrapping round in 32 or 64 bits.
			`"124294967299"`, `"429496729723"`, `"1218446744073709551619"`, `"1844674407370955161723"`, `"1184467440737095516183"`,
			`"214748364712147483648"`, `"429496729514294967296"`,
		},
		Generators: problem.Generators{
			"many-terms":   {Make: manyTerms, Sizes: []int{6, 12, 24, maxLength}, Times: 6},
			"three-terms":  {Make: threeTerms, Sizes: []int{5, 8, 21, 33, 34, maxLength}, Times: 5},
			"false-start":  {Make: falseStart, Sizes: []int{10, 20, maxLength}, Times: 5},
			"wrong-digit":  {Make: wrongDigit, Sizes: []int{6, 15, maxLength}, Times: 5},
			"wrong-ending": {Make: wrongEnding, Sizes: []int{8, 20, maxLength}, Times: 6},
			"leading-zero": {Make: leadingZero, Sizes: []int{6, 12, maxLength}, Times: 5},
			"wraps-round":  {Make: wrapsRound, Sizes: []int{maxLength}, Times: 10},
			"small-digits": {Make: smallDigits, Sizes: []int{3, 5, maxLength}, Times: 3},
		},
	})
}
