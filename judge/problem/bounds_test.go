package problem_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

func taking(shape problem.Shape) *problem.Problem {
	return &problem.Problem{
		Signature: value.Signature{Function: value.Function{Name: "f", Params: []value.Param{{Name: "x", Type: shape.Type}}}},
		Bounds:    problem.Bounds{Params: problem.Params{problem.Param("x", shape)}},
	}
}

func TestBounds(t *testing.T) {
	digit := problem.Int(0, 9)
	for _, test := range []struct {
		shape                  problem.Shape
		valid, invalid, reason string
	}{
		{digit, "9", "10", "x is 10, but must be between 0 and 9"},
		{digit, "0", "-1", "x is -1, but must be between 0 and 9"},
		{problem.Long(0, 1<<53), "9007199254740992", "9007199254740993", "x is 9007199254740993"},
		{problem.Double(-1, 1), "1.0", "1.5", "x is 1.5, but must be between -1 and 1"},
		{problem.Char("abcde."), `"."`, `"z"`, "x is \"z\", but must be one of `a`-`e`, `.`"},
		{problem.String("对拍"), `"拍对"`, `"对a"`, `x[1] is "a"`},
		{problem.String("").Len(1, 2), `"对拍"`, `""`, "x has length 0, but its length must be between 1 and 2"},
		{problem.Array(problem.Array(digit).Len(1, 1)), "[[1],[2]]", "[[1],[]]", "x[1] has length 0, but its length must be exactly 1"},
		{problem.Array(problem.Array(digit)), "[]", "[[1],[2,10]]", "x[1][1] is 10"},
		{problem.Array(digit).Sorted(), "[1,1,2]", "[1,3,2]", "x[2] is 2, after 3"},
		{problem.Array(problem.Array(digit)).Distinct(), "[[1,2],[2,1]]", "[[1],[2],[1]]", "x[2] is [1], as at index 0"},
		{problem.LinkedList(digit).Len(1, 2), "[1,2]", "[1,2,3]", "x has length 3"},
		{problem.Tree(digit).Len(0, 3).Distinct(), "[1,null,2,null,3]", "[1,2,3,4]", "x has length 4"},
		{problem.Tree(digit), "[]", "[1,null,10]", "x[2] is 10"},
	} {
		p := taking(test.shape)
		if _, err := p.Parse(test.valid); err != nil {
			t.Errorf("%s: %v", test.valid, err)
		}
		_, err := p.Parse(test.invalid)
		if err == nil || !strings.HasPrefix(err.Error(), test.reason) || phrase.Of(err).Zh == "" {
			t.Errorf("%s: got %v, want %q in both languages", test.invalid, err, test.reason)
		}
	}
}

func TestNaNIsOutOfBounds(t *testing.T) {
	if taking(problem.Double(-1, 1)).Bounds.Check(value.Input{Args: []value.Value{math.NaN()}}) == nil {
		t.Error("NaN was accepted")
	}
}

func english(texts []phrase.Text) (lines []string) {
	for _, text := range texts {
		lines = append(lines, text.En)
	}
	return lines
}

func TestConstraints(t *testing.T) {
	for _, test := range []struct {
		shape problem.Shape
		want  []string
	}{
		{problem.Bool(), nil},
		{problem.AnyInt(), []string{"`-2³¹ ≤ x ≤ 2³¹ - 1`"}},
		{problem.Long(math.MinInt64, 1e18), []string{"`-2⁶³ ≤ x ≤ 10¹⁸`"}},
		{problem.Int(-1000, 999_999), []string{"`-1000 ≤ x ≤ 999999`"}},
		{problem.String(" !\"#").Len(3, 3), []string{"`x.length = 3`", "`x` uses only `' '`-`#`."}},
		{problem.Char("`a"), []string{"`x` uses only `` ` ``, `a`."}},
		{problem.String("0123456789ab").Len(3, 3), []string{"`x.length = 3`", "`x` uses only `0`-`9`, `a`, `b`."}},
		{problem.Array(problem.Int(-10_000, 0)).Len(1, 500_000).Sorted().Distinct(), []string{
			"`1 ≤ x.length ≤ 5 × 10⁵`", "`-10⁴ ≤ x[i] ≤ 0`", "`x` is sorted in non-decreasing order.", "The elements of `x` are distinct.",
		}},
		{problem.Array(problem.Array(problem.Int(0, 1))), []string{"`0 ≤ x[i][j] ≤ 1`"}},
		{problem.Tree(problem.Int(0, 9)).Len(0, 50), []string{"The number of nodes in `x` is between 0 and 50.", "`0 ≤ Node.val ≤ 9`"}},
	} {
		if got := english(taking(test.shape).Constraints()); !slices.Equal(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}
