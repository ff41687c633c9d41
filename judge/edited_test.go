package judge_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/problems"
)

func editing(t *testing.T, slug string) (workshop.Workshop, *pack.Package) {
	t.Helper()
	t.Parallel()
	j := judgetest.NewWith(t, judge.Config{BuiltIns: problems.All()})
	judgetest.Need(t, j, "python")
	return workshop.New(t, j), j.BuiltIns().Find(slug).Package().Clone()
}

const twoSumInReverse = `def twoSum(nums, target):
    seen = {}
    for i, v in enumerate(nums):
        if target - v in seen:
            return [i, seen[target - v]]
        seen[v] = i
`

func TestACopyOfABuiltInHasItsTestsAndItsChecker(t *testing.T) {
	w, copied := editing(t, "two-sum")
	copied.Slug = "exam-1"
	p := w.Load(copied)
	original := workshop.Must(w.Judge.Tests(t.Context(), w.Judge.BuiltIns().Find("two-sum").Load()))
	if got := workshop.Must(w.Judge.Tests(t.Context(), p)); !slices.Equal(got, original) {
		t.Errorf("the copy has %d tests, which differ from the original's %d", len(got), len(original))
	}
	w.Expect(p, twoSumInReverse, judge.Accepted, "")
	w.Expect(p, "def twoSum(nums, target):\n    return [0, 0]", judge.WrongAnswer, "uses index 0 twice")
	_, err := w.Judge.Answer(t.Context(), p, "[1,1,1]\n2", "")
	_ = refused(t, err, "Exactly one pair")
}

func TestTighterConstraintsLeaveOutTestsAndBringTheirOwnLargest(t *testing.T) {
	w, edited := editing(t, "maximum-subarray")
	edited.Constraints = "1 <= nums.length <= 77\n-100 <= nums[i] <= 100"
	p := w.Load(edited)
	longest := 0
	for _, preview := range workshop.Must(w.Judge.Tests(t.Context(), p)) {
		test, _, _ := w.Judge.Test(t.Context(), p, preview.Name)
		if _, err := p.Parse(test.Input); err != nil {
			t.Errorf("%s: %v", test.Name, err)
		}
		longest = max(longest, strings.Count(test.Input, ",")+1)
	}
	if longest != 77 {
		t.Errorf("the longest test has %d values", longest)
	}
	const everyRange = "def maxSubArray(a):\n    return max(sum(a[i:j]) for j in range(len(a) + 1) for i in range(j))"
	w.Expect(p, everyRange, judge.Accepted, "")
}

func TestAProgramReplacesOnlyItsOwnOperation(t *testing.T) {
	w, edited := editing(t, "two-sum")
	edited.Reference = w.Program(twoSumInReverse)
	p := w.Load(edited)
	if test := workshop.Must(w.Judge.Answer(t.Context(), p, "[5,9,1]\n6", "[0,2]")); test.Expected != "[2,0]" {
		t.Errorf("the answer is %s, and not the program's", test.Expected)
	}
}

func TestRewordedConstraintsChangeNothing(t *testing.T) {
	w, edited := editing(t, "maximum-subarray")
	edited.Constraints = "# The same, in other words.\n" + strings.ReplaceAll(edited.Constraints, "<=", "≤")
	p, original := w.Load(edited), w.Judge.BuiltIns().Load("maximum-subarray")
	got, want := workshop.Must(w.Judge.Tests(t.Context(), p)), workshop.Must(w.Judge.Tests(t.Context(), original))
	if !slices.Equal(got, want) || !slices.Equal(p.Growth, original.Growth) || p.Costly {
		t.Errorf("%d tests in place of %d, the curves %v, and costly: %v", len(got), len(want), p.Growth, p.Costly)
	}
}

func TestOwnProgramsWorkBesideTheBuiltInCode(t *testing.T) {
	w, edited := editing(t, "two-sum")
	edited.Tests, edited.Edges = nil, nil
	edited.Constraints = strings.Replace(edited.Constraints, "10^4", "3", 1)
	edited.Generator, edited.GeneratorSizes = w.Program("print('[40,2]')\nprint(42)"), []int{2}
	edited.Validators = []pack.Tool{*w.Tool(pack.ConventionTestlib, "sys.exit('13' in input())")}
	edited.Checker = w.Tool(pack.ConventionTestlib, "sys.exit('said so')")
	p := workshop.Must(w.Judge.Load(edited, w.Files))
	for input, want := range map[string]string{"[13,1]\n14": "the validator refuses", "[1,1,1]\n2": "Exactly one"} {
		_, err := w.Judge.Answer(t.Context(), p, input, "")
		_ = refused(t, err, want)
	}
	in := workshop.Must(p.Generate(t.Context(), "own", 1, 2))
	answer := workshop.Must(p.Solve(t.Context(), in))
	if got := value.Format(answer); got != "[0,1]" {
		t.Errorf("the built-in reference answers %s to the generator's input", got)
	}
	if ruling := workshop.Must(p.Check(t.Context(), in, answer, answer)); ruling.Reason.En != "said so" {
		t.Errorf("the ruling %+v is not the program's", ruling)
	}
}

func TestAnOwnInteractorReplacesTheBuiltInOne(t *testing.T) {
	w, edited := editing(t, "guess-the-number")
	const rejects = "print('mine', file=open(sys.argv[3] + 'teammessage.txt', 'w'), flush=True)\nsys.exit(43)"
	edited.Interactor = w.Tool(pack.ConventionICPC, rejects)
	w.Expect(w.Load(edited), "pass", judge.WrongAnswer, "mine")
}

func TestADefaultSubtaskThatNothingFillsIsAFault(t *testing.T) {
	w, edited := editing(t, "count-inversions")
	edited.Groups = append(edited.Groups, problem.Group{Name: "4", Points: 10, Aggregation: problem.Least})
	edited.DefaultGroup = "4"
	faults := workshop.Must(w.Judge.Load(edited, w.Files)).SubtaskFaults
	if len(faults) != 1 || faults[0] != problem.EmptySubtask("4") {
		t.Errorf("the faults are %v", faults)
	}
	edited.Edges = []string{"1\n7\n"}
	if faults := workshop.Must(w.Judge.Load(edited, w.Files)).SubtaskFaults; len(faults) > 0 {
		t.Errorf("with an edge, the faults are %v", faults)
	}
}

func TestBuiltInCodeIsKeptToWhatItWasWrittenFor(t *testing.T) {
	for _, c := range []struct {
		slug, want string
		edit       func(*pack.Package)
	}{
		{"two-sum", "which this Duipai lacks", func(p *pack.Package) { p.BuiltIn = "later" }},
		{"two-sum", "the kind has changed", func(p *pack.Package) { p.Kind = problem.KindStdio }},
		{"two-sum", "the signature has changed", func(p *pack.Package) {
			p.Signature = strings.Replace(p.Signature, "int target", "long target", 1)
		}},
		{"two-sum", "allow more than the original's", func(p *pack.Package) {
			p.Constraints = strings.Replace(p.Constraints, "10^4", "10^5", 1)
		}},
		{"sliding-window-maximum", "the original's (`k ≤ nums.length`)", func(p *pack.Package) {
			p.Constraints = strings.Replace(p.Constraints, "k <= nums.length", "k <= 9", 1)
		}},
		{"count-inversions", `the subtask "3" is gone`, func(p *pack.Package) { p.Groups = p.Groups[:2] }},
		{"two-sum", "this comparison would not be used", func(p *pack.Package) { p.Comparison.Name = "any-order" }},
		{"guess-the-number", "interactor decides alone", func(p *pack.Package) { p.Checker = &pack.Tool{} }},
	} {
		t.Run(c.want, func(t *testing.T) {
			w, edited := editing(t, c.slug)
			w.Load(edited)
			c.edit(edited)
			_, err := w.Judge.Complete(t.Context(), edited, w.Files)
			_ = refused(t, err, c.want)
		})
	}
}

// In this process, the crash of endless's reference would end the test binary.
func TestBuiltInCodeMeetsAPackagesOwnInputsInAChild(t *testing.T) {
	t.Parallel()
	w := workshop.New(t, judgetest.NewWith(t, judge.Config{BuiltIns: builtin.Library{endless}}))
	for _, edit := range []func(*pack.Package){
		func(p *pack.Package) { p.Edges = []string{"14"} },
		func(p *pack.Package) { p.Tests = []pack.Test{{Name: "a", Input: w.Put("14"), Answer: w.Put("14")}} },
	} {
		edited := endless.Package().Clone()
		edit(edited)
		p := workshop.Must(w.Judge.Load(edited, w.Files))
		if _, err := p.Solve(t.Context(), workshop.Must(p.Parse("14"))); err == nil {
			t.Error("the reference did not crash")
		}
	}
}

func TestATestIsNotLeftOutBecauseBuiltInCodeRanOutOfTime(t *testing.T) {
	t.Parallel()
	w := workshop.New(t, judgetest.NewWith(t, judge.Config{BuiltIns: builtin.Library{endless}}))
	edited := endless.Package().Clone()
	edited.Constraints = "12 <= n <= 13"
	_, err := w.Judge.Complete(t.Context(), edited, w.Files)
	_ = refused(t, err, "took more than")
}
