package value_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/valuetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"pgregory.net/rapid"
)

func takes(params ...value.Param) value.Signature {
	return value.Signature{Function: value.Function{Name: "f", Params: params, Returns: value.ArrayOf(integer)}}
}

var (
	integer = value.Of(value.KindInt)
	numsK   = takes(value.Param{Name: "nums", Type: value.ArrayOf(integer)}, value.Param{Name: "k", Type: integer})
	board   = takes(value.Param{Name: "board", Type: value.ArrayOf(value.ArrayOf(value.Of(value.KindChar)))})
	text    = takes(value.Param{Name: "input", Type: value.Of(value.KindString)})
	tree    = takes(value.Param{Name: "root", Type: value.Of(value.KindTree)})
	mixed   = takes(value.Param{Name: "n", Type: value.Of(value.KindLong)}, value.Param{Name: "x", Type: value.Of(value.KindDouble)},
		value.Param{Name: "b", Type: value.Of(value.KindBool)})
	tally = value.Signature{
		Function: value.Function{Name: "Tally", Params: []value.Param{{Name: "head", Type: value.Of(value.KindList)}}},
		Methods:  []value.Function{{Name: "add", Params: []value.Param{{Name: "n", Type: integer}}}, {Name: "sum", Returns: integer}},
	}
)

type pasted struct {
	signature value.Signature
	clean     string
	forms     []string
}

var pastedForms = []pasted{
	{numsK, "[1,-2]\n3", []string{
		"[1,-2]\r\n3\r\n", "[1,-2]\r3", "\ufeff[1,-2]\n3", "\n\n[1, -2]\n\n\n3\n\n", "[1,\u00a0-2]\u3000\n\u200b3\t", "［１，－２］，３", "【1、−2】\n3",
		"[\n  1,\n  -2,\n]\n+3", "[1\n,-2]\n03", "{1,-2},3", "nums = [1,-2], k = 3", "k=3; nums=[1,-2];", "nums =\n[1,-2]\nk =\n3",
		"Input: nums = [1,-2], k = 3\nOutput: [1]\nExplanation: It's \"plain\".", "Example 1:\n\nInput: nums = [1,-2], k = 3.\nOutput: 1",
		"示例 2：\n输入：nums = [1,-2]，k = 3\n输出：[1]\n解释：略", "示例1\n输入：\n[1,-2],3\n复制\n返回值：\n[1]\n复制", "Input\n[1,-2]\n3\nOutput\n[1]",
		"**Input:** nums = [1,-2], k = 3\n**Output:** [1]", "```\n[1,-2]\n3\n```",
	}},
	{board, `[["5","."],[".","9"]]`, []string{
		"输入：board = \n[[\"5\",\".\"]\n\u00a0,[\".\",\"9\"]]\n输出：true", `[['5','.'],['.','9']]`, `[[“5”,“.”],[”.“,‘9’]]`,
	}},
	{text, `"，\u00a0a \"b\" 😀\n"`, []string{"input = \"，\u00a0a \\\"b\\\" \\ud83d\\ude00\\n\"", "Input: input = '，\u00a0a \"b\" 😀\\n'"}},
	{tree, "[6,null,9,7]", []string{"{6,#,9,7}", "[6,None,9,7,null,null,null]"}},
	{tree, "[]", []string{"[null]", "{}"}},
	{mixed, "9007199254740993\n2.0\ntrue", []string{"9007199254740993, 2.00000, True", "n = 9007199254740993, x = .2e1, b = TRUE"}},
	{tally, `["Tally","add","sum"]` + "\n[[[8,3]],[2],[]]", []string{"输入\n[\"Tally\", \"add\", \"sum\"]\n[[[8, 3]], [2], []]\n输出\n[null, null, 13]"}},
}

func TestPastedInputReadsAsTheCleanOne(t *testing.T) {
	for _, c := range pastedForms {
		for _, form := range append(c.forms, c.clean) {
			in, err := c.signature.ParseInput(form)
			if err != nil {
				t.Errorf("%q: %v", form, err)
			} else if got := c.signature.FormatInput(in); got != c.clean {
				t.Errorf("%q reads as %q, want %q", form, got, c.clean)
			}
		}
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		signature   value.Signature
		input, want string
	}{
		{numsK, " \r\n", "empty"},
		{numsK, "[1,2]", "k is missing"},
		{numsK, "Input: nums = [1,2]\nOutput: 3", "k is missing"},
		{numsK, "[1,2]\n3\n4", "nothing should follow k, but found `4`"},
		{numsK, "[1,x]\n3", "nums[1] must be an integer, but found `x]`"},
		{numsK, "[1,2.5]\n3", "nums[1] must be an integer"},
		{numsK, "[1,,2]\n3", "nums[1] must be an integer"},
		{numsK, "[1 2]\n3", "nums[0] must be followed by a comma"},
		{numsK, "[1,2", "nums has no closing ]"},
		{numsK, "3\n[1]", "nums must be a list"},
		{numsK, "[2147483648]\n3", "nums[0] is 2147483648, which does not fit in a 32-bit integer"},
		{numsK, "[1]\n1,000", "nothing should follow k"},
		{numsK, "numbers = [1], k = 3", "no parameter numbers; the parameters are nums, k"},
		{numsK, "k = 1, k = 3", "k is given twice"},
		{numsK, strings.Repeat("[", 1<<20), "nums[0] must be an integer"},
		{numsK, strings.Repeat(" ", value.MaxTextBytes) + "[1] 3", "limit of 16 MiB"},
		{numsK, "[" + strings.Repeat("1,", value.MaxInputValues) + "1] 3", "nums goes beyond the limit of 2000000 values"},
		{numsK, "[1]\n\xff", "UTF-8"},
		{board, `[["5","55"]]`, `board[0][1] is "55", but must be one ASCII character`},
		{board, `[[5]]`, "board[0][0] must be text in quotes"},
		{text, `"abc`, "input has no closing quote"},
		{text, `"\q"`, "invalid escape"},
		{text, `"\ud83d"`, "invalid escape"},
		{tree, "[1,null,null,2]", "root[3] has no parent"},
		{mixed, "1 nan true", "x must be a finite number"},
		{mixed, "1 1e999 true", "x must be a finite number"},
		{mixed, "1 1 1", "b must be true or false"},
		{tally, `["add"] [[1]]`, `calls[0] is "add", but must be "Tally"`},
		{tally, `["Tally","mul"] [[[]],[]]`, `calls[1] is "mul", but must be "add" / "sum"`},
		{tally, `["Tally","sum"] [[[]]]`, "arguments must have 2 entries"},
		{tally, `["Tally","add"] [[[]],[]]`, "arguments[1] does not fit add(n)"},
		{tally, `[] []`, `must start with "Tally"`},
	} {
		_, err := c.signature.ParseInput(c.input)
		if reason, ok := errors.AsType[phrase.Text](err); !ok || !strings.Contains(reason.En, c.want) || reason.Zh == "" {
			t.Errorf("%.40q: got %#v, want %q in both languages", c.input, err, c.want)
		}
	}
}

func TestAnswers(t *testing.T) {
	if answer, err := numsK.ParseAnswer(value.Input{}, "输出：[1， 2]\r\n解释：略"); err != nil || value.Format(answer) != "[1,2]" {
		t.Errorf("got %v, %v", answer, err)
	}
	if got := value.Display([]value.Value{2.0, 1.0 / 3}); got != "[2.00000,0.33333]" {
		t.Errorf("doubles are shown as %s", got)
	}
}

func TestNotationRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := valuetest.Signature(t)
		in, answer := valuetest.Case(t, s)
		if got, err := s.ParseInput(s.FormatInput(in)); err != nil || !reflect.DeepEqual(got, in) {
			t.Fatalf("%s reads as %v, %v", s.FormatInput(in), got, err)
		}
		if got, err := s.ParseAnswer(in, value.Format(answer)); err != nil || !reflect.DeepEqual(got, answer) {
			t.Fatalf("%s reads as %v, %v", value.Format(answer), got, err)
		}
	})
}

func FuzzParseInput(f *testing.F) {
	for i, c := range pastedForms {
		for _, form := range c.forms {
			f.Add(uint8(i), form)
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, input string) {
		s := pastedForms[int(which)%len(pastedForms)].signature
		in, err := s.ParseInput(input)
		if err != nil {
			if reason, ok := errors.AsType[phrase.Text](err); !ok || len(reason.En) > 600 {
				t.Fatalf("the error is not a short phrase: %#v", err)
			}
			return
		}
		if again, err := s.ParseInput(s.FormatInput(in)); err != nil || !reflect.DeepEqual(again, in) {
			t.Fatalf("%q reads as %v, and then as %v, %v", input, in, again, err)
		}
	})
}
