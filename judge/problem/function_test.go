package problem_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/judge/value"
)

const largestSettings = `signature = "int largest(int[] nums)"
constraints = "1 <= nums.length <= 5\n0 <= nums[i] <= 9"`

func load(settings string, code problem.Code) *problem.Problem {
	return problemtest.Make("task", settings, code).Load()
}

func function(spec problem.Spec) *problem.Problem {
	return load(largestSettings, problem.Function(spec))
}

// largest has a reference that reorders its argument.
func largest() problem.Spec {
	return problem.Spec{
		Rules: problem.Rules{{En: "It starts low.", Zh: "开头较小。", Holds: func(nums []int) bool { return nums[0] < 5 }}},
		Reference: func(nums []int) int {
			slices.Sort(nums)
			return nums[len(nums)-1]
		},
		Generators: problem.Generators{"low": {
			Make:  func(r *gen.Rand, size int) problem.Args { return problem.Args{r.Ints(size, 0, 4)} },
			Sizes: []int{2, 5}, Times: 2,
		}},
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func wantPanic(t *testing.T, want string, declare func()) {
	t.Helper()
	defer func() {
		t.Helper()
		wantError(t, fmt.Errorf("%v", recover()), want)
	}()
	declare()
}

func TestFunction(t *testing.T) {
	p := function(largest())
	if p.Kind() != "function" || p.ManyAnswers || p.Limits != (problem.Limits{Time: time.Second, MemoryMiB: 256}) {
		t.Errorf("got %+v", p)
	}
	c := problemtest.Parse(t, p, "typed", "[3,9,1]")
	if c.Expected != int64(9) || value.Format(c.Input.Args[0]) != "[3,9,1]" {
		t.Errorf("solving gave %v and left the input as %v", c.Expected, c.Input.Args)
	}
	for actual, accepted := range map[int64]bool{9: true, 3: false} {
		if ruling, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || ruling.Accepted != accepted || ruling.Reason.IsZero() != accepted {
			t.Errorf("%d gives %+v, %v", actual, ruling, err)
		}
	}
}

func TestValidateAsksRulesOnlyWithinBounds(t *testing.T) {
	p := function(largest())
	for input, want := range map[string]string{"[]": "nums has length 0", "[7]": "breaks this rule: It starts low."} {
		in, err := p.Signature.ParseInput(input)
		if err != nil {
			t.Fatal(err)
		}
		wantError(t, p.Validate(t.Context(), in), want)
	}
}

func TestCheckerDecides(t *testing.T) {
	spec, reason := largest(), phrase.New("too low", "太小")
	spec.Checker = func(nums []int, expected, actual int) error {
		if actual < nums[0] {
			return check.Statistical(reason)
		}
		if actual > expected {
			return reason
		}
		return nil
	}
	p := function(spec)
	c := problemtest.Parse(t, p, "typed", "[3,8]")
	for actual, want := range map[int64]problem.Ruling{2: {Reason: reason, Statistical: true}, 5: {Accepted: true}, 9: {Reason: reason}} {
		if got, err := p.Check(t.Context(), c.Input, c.Expected, actual); err != nil || got != want || !p.ManyAnswers {
			t.Errorf("%d gives %+v, %v", actual, got, err)
		}
	}
}

func TestACheckersOwnFailureIsNoRejection(t *testing.T) {
	spec, broken := largest(), errors.New("broken")
	spec.Checker = func([]int, int, int) error { return broken }
	p := function(spec)
	c := problemtest.Parse(t, p, "typed", "[3,8]")
	if ruling, err := p.Check(t.Context(), c.Input, c.Expected, c.Expected); !errors.Is(err, broken) {
		t.Errorf("got %+v, %v", ruling, err)
	}
}

func TestMutatedArgumentIsTheAnswer(t *testing.T) {
	spec := largest()
	spec.Reference = slices.Reverse[[]int]
	p := load(`signature = "void flip(int[] nums)"`, problem.Function(spec))
	if got := value.Format(problemtest.Parse(t, p, "typed", "[1,2,3]").Expected); got != "[3,2,1]" {
		t.Errorf("got %s", got)
	}
}

func TestPanicsBecomeErrors(t *testing.T) {
	spec := largest()
	spec.Rules[0].Holds = func([]int) bool { panic("oops") }
	spec.Reference = func([]int) int { panic("oops") }
	spec.Checker = func([]int, int, int) error { panic("oops") }
	p, in := function(spec), value.Input{Args: []value.Value{[]value.Value{int64(1)}}}

	wantError(t, p.Validate(t.Context(), in), "the validator panicked: oops")
	_, err := p.Solve(t.Context(), in)
	wantError(t, err, "the reference panicked")
	_, err = p.Check(t.Context(), in, int64(1), int64(1))
	wantError(t, err, "the checker panicked")
	_, err = p.Generate(t.Context(), "low", 0, -1)
	wantError(t, err, "the generator low panicked")
}

func TestFaultyGenerators(t *testing.T) {
	for want, args := range map[string]problem.Args{"takes 1 arguments, but was given 0": {}, "nums must be []int, but is string": {"1"}} {
		spec := largest()
		spec.Generators["bad"] = problem.Generator[problem.Args]{Make: func(*gen.Rand, int) problem.Args { return args }}
		_, err := function(spec).Generate(t.Context(), "bad", 0, 1)
		wantError(t, err, want)
	}
	_, err := function(largest()).Generate(t.Context(), "absent", 0, 1)
	wantError(t, err, `no generator "absent"`)
}

func TestMisdeclaredFunctionsPanicAtOnce(t *testing.T) {
	for want, spoil := range map[string]func(*problem.Spec){
		"the reference must be a func([]int) int": func(s *problem.Spec) { s.Reference = nil },
		"a rule must be a func([]int) bool":       func(s *problem.Spec) { s.Rules[0].Holds = func(int) bool { return true } },
		"the checker must be":                     func(s *problem.Spec) { s.Checker = func(int, int) error { return nil } },
	} {
		spec := largest()
		spoil(&spec)
		wantPanic(t, want, func() { function(spec) })
	}
}

func identity[T any](v T) T { return v }

func TestEveryTypeSurvivesTheReference(t *testing.T) {
	for _, c := range []struct {
		typeName, input string
		reference       any
	}{
		{"int", "-2147483648", identity[int]},
		{"long", "9007199254740993", identity[int64]},
		{"double", "0.1", identity[float64]},
		{"List<Boolean>", "[true,false]", identity[[]bool]},
		{"char[][]", `[["a"],[]]`, identity[[][]byte]},
		{"String", `"对拍"`, identity[string]},
		{"ListNode[]", "[[1,2],[]]", identity[[]*value.ListNode]},
		{"TreeNode", "[1,null,2,3]", identity[*value.TreeNode]},
		{"TreeNode", "[]", identity[*value.TreeNode]},
	} {
		settings := fmt.Sprintf(`signature = "%s echo(%[1]s x)"`, c.typeName)
		p := load(settings, problem.Function(problem.Spec{Reference: c.reference}))
		in, err := p.Signature.ParseInput(c.input)
		if err != nil {
			t.Fatal(err)
		}
		if answer, err := p.Solve(t.Context(), in); err != nil || value.Format(answer) != c.input {
			t.Errorf("%s comes back as %v, with the error %v", c.input, answer, err)
		}
	}
}

func TestAddingCasesChangesNoOther(t *testing.T) {
	before := function(largest()).PlannedCases()
	if len(before) != 4 || before[3].Name != "low-5-2" {
		t.Fatalf("got %v", before)
	}
	rapid.Check(t, func(t *rapid.T) {
		spec := largest()
		low := spec.Generators["low"]
		low.Sizes = append([]int{rapid.IntRange(6, 99).Draw(t, "size")}, low.Sizes...)
		low.Times += rapid.IntRange(0, 20).Draw(t, "times")
		spec.Generators["low"], spec.Generators[rapid.StringMatching("[a-z]{4}").Draw(t, "name")] = low, low
		after, seeds := function(spec).PlannedCases(), map[uint64]bool{}
		for _, c := range after {
			seeds[c.Seed] = true
		}
		if len(seeds) != len(after) || slices.ContainsFunc(before, func(c problem.PlannedCase) bool { return !slices.Contains(after, c) }) {
			t.Fatalf("%v became %v", before, after)
		}
	})
}
