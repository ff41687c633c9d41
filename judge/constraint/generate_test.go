package constraint_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

func generateValid(t testing.TB, d *constraint.Set, generator string, seed uint64, size int) value.Input {
	t.Helper()
	in, err := d.Generate(generator, seed, size)
	if err == nil {
		err = d.Validate(in)
	}
	if err != nil {
		t.Fatalf("%s with seed %d at size %d: %v", generator, seed, size, err)
	}
	return in
}

func plannedCases(d *constraint.Set) []problem.PlannedCase {
	p := &problem.Problem{}
	for _, plan := range d.Plans {
		p.Plans = append(p.Plans, problem.Plan{Generator: plan.Generator, Sizes: plan.Sizes, Times: plan.Times})
	}
	return p.PlannedCases()
}

func countValues(v value.Value) (values int) {
	switch v := v.(type) {
	case nil:
		return 0
	case string:
		return len(v)
	case []value.Value:
		for _, element := range v {
			values += countValues(element)
		}
		return values
	default:
		return 1
	}
}

// unreached generates the planned inputs, which must be valid and of bounded size, and lists the bounds that none attains.
func unreached(t testing.TB, d *constraint.Set, generators ...string) []string {
	t.Helper()
	reach := d.NewReach()
	for _, planned := range plannedCases(d) {
		if generators != nil && !slices.Contains(generators, planned.Generator) {
			continue
		}
		in := generateValid(t, d, planned.Generator, planned.Seed, planned.Size)
		reach.Add(in)
		values := countValues(in.Args)
		for _, call := range in.Calls {
			values += countValues(call.Args)
		}
		if values > 1_100_000 {
			t.Errorf("%s has %d values", planned.Name, values)
		}
	}
	return reach.Missed()
}

func checkSmallSizes(t testing.TB, d *constraint.Set, most int) {
	t.Helper()
	for _, plan := range d.Plans {
		for size := 1; size <= most; size++ {
			in := generateValid(t, d, plan.Generator, uint64(size), size)
			text := d.Signature.FormatInput(in)
			if again, err := d.Signature.ParseInput(text); err != nil || d.Signature.FormatInput(again) != text {
				t.Fatalf("%s does not read back: %v", text, err)
			}
			if again := generateValid(t, d, plan.Generator, uint64(size), size); !reflect.DeepEqual(in, again) {
				t.Fatalf("%s at size %d is not repeatable", plan.Generator, size)
			}
		}
	}
}

func TestGeneratorsAreValidAndReachEveryBound(t *testing.T) {
	for i, c := range append(readings(), moreReadings()...) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			d := mustParse(t, c[0], c[1])
			checkSmallSizes(t, d, 30)
			if missed := unreached(t, d); len(missed) > 0 {
				t.Errorf("%s: no input has %q", c[1], missed)
			}
		})
	}
}

func TestBoundsTooLargeTogetherAreReachedApart(t *testing.T) {
	d := mustParse(t, "int f(String[] words)", "1 <= words.length, words[i].length <= 10^4")
	if missed := unreached(t, d, "edges"); len(missed) > 0 {
		t.Errorf("no input has %q", missed)
	}
}

func TestOneShortWordLeavesRoomForTheOthers(t *testing.T) {
	d := mustParse(t, "int f(String[] words)", "words.length == 800 | 1 <= words[i].length <= 9 | words is distinct")
	if missed := unreached(t, d, "edges"); len(missed) > 0 {
		t.Errorf("no input has %q", missed)
	}
}

func TestLargestFollowsItsSize(t *testing.T) {
	d := mustParse(t, "int f(int[] a, int[] b, int k)", "1 <= a.length <= 10^5 | b.length == a.length - 1 | 1 <= k <= a.length")
	for _, size := range []int{2, 100, 5000} {
		if got := len(generateValid(t, d, d.Growth[0], 1, size).Args[0].([]value.Value)); got < size || got > size+1 {
			t.Errorf("size %d gives length %d", size, got)
		}
	}
	if _, err := d.Generate("huge", 1, 1); err == nil {
		t.Error("an unknown generator is taken")
	}
}

func TestBothAnswersOccur(t *testing.T) {
	sortedText := func(v value.Value) []byte { return slices.Sorted(slices.Values([]byte(v.(string)))) }
	for _, c := range []struct {
		signature, constraints string
		answer                 func(args []value.Value) bool
	}{
		{"boolean has(int[] a, int x)", "1 <= a.length <= 1000 | -10^9 <= a[i], x <= 10^9", func(args []value.Value) bool {
			return slices.Contains(args[0].([]value.Value), args[1])
		}},
		{"boolean isAnagram(String s, String t)", "1 <= s.length, t.length <= 1000", func(args []value.Value) bool {
			return slices.Equal(sortedText(args[0]), sortedText(args[1]))
		}},
		{"boolean isPalindrome(String s)", "1 <= s.length <= 1000", func(args []value.Value) bool {
			backward := []byte(args[0].(string))
			slices.Reverse(backward)
			return string(backward) == args[0]
		}},
		{"boolean isSame(TreeNode p, TreeNode q)", "0 <= nodes <= 100", func(args []value.Value) bool { return reflect.DeepEqual(args[0], args[1]) }},
	} {
		d, yes := mustParse(t, c.signature, c.constraints), 0
		cases := plannedCases(d)
		for _, planned := range cases {
			if c.answer(generateValid(t, d, planned.Generator, planned.Seed, planned.Size).Args) {
				yes++
			}
		}
		if percent := 100 * yes / len(cases); percent < 15 || percent > 85 {
			t.Errorf("%s is true of %d%% of the inputs", c.signature, percent)
		}
	}
}

func randomDeclaration(r *gen.Rand) (signature, constraints string) {
	var params, numbers, sequences, lines []string
	for _, name := range []string{"a", "b", "c"}[:r.Between(1, 3)] {
		kind := gen.Pick(r, "int", "int", "long", "int[]", "int[]", "int[][]", "String", "String[]", "ListNode", "TreeNode")
		params = append(params, kind+" "+name)
		terms := map[string][]string{
			"int": {""}, "long": {""}, "String": {".length"}, "String[]": {".length", "[i].length"}, "int[][]": {".length", "[i].length", "[i][j]"},
		}[kind]
		if terms == nil {
			terms = []string{".length", "[i]"}
		}
		for _, term := range terms {
			numbers = append(numbers, name+term)
			if sequence, isLength := strings.CutSuffix(name+term, ".length"); isLength {
				sequences = append(sequences, sequence)
			}
			if lo := r.Between(-1, 3); r.Chance(0.85) {
				lines = append(lines, fmt.Sprintf("%d <= %s%s <= %d", lo, name, term, lo+gen.Pick(r, 0, 1, 3, 12, 30)))
			}
		}
	}
	for range r.IntN(4) {
		if sequences != nil && r.Chance(0.4) {
			lines = append(lines, gen.Pick(r, sequences...)+gen.Pick(r, " is sorted", " is distinct", " is distinct", " is decreasing", " is rectangular", " uses a-b"))
		} else {
			lines = append(lines, gen.Pick(r, numbers...)+gen.Pick(r, " <= ", " < ", " == ")+gen.Pick(r, numbers...)+gen.Pick(r, "", "", " + 1", " - 2"))
		}
	}
	signature = "int f(" + strings.Join(params, ", ") + ")"
	if split := r.IntN(len(params) + 1); r.Chance(0.3) {
		signature = fmt.Sprintf("class T(%s) | int get(%s) | void reset()", strings.Join(params[:split], ", "), strings.Join(params[split:], ", "))
		lines = append(lines, "calls <= 9")
	}
	return signature, strings.Join(gen.Shuffled(r, lines), " | ")
}

func TestAnyDeclarationThatIsTakenIsServed(t *testing.T) {
	const rounds = 1000
	taken := 0
	for seed := range uint64(rounds) {
		signature, constraints := randomDeclaration(gen.New(seed))
		d, err := parse(signature, constraints)
		if err != nil {
			continue
		}
		taken++
		checkSmallSizes(t, d, 4)
		if missed := unreached(t, d, "edges", "largest"); len(missed) > 0 {
			t.Errorf("%s with %s: no input has %q", signature, constraints, missed)
		}
	}
	if taken < rounds/3 {
		t.Errorf("only %d declarations were taken", taken)
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range append(readings(), moreReadings()...) {
		f.Add(c[0], c[1])
	}
	f.Fuzz(func(t *testing.T, signature, constraints string) {
		d, err := parse(signature, constraints)
		if err != nil {
			if strings.Contains(err.Error(), "%!") && !strings.Contains(signature+constraints, "%") {
				t.Fatal(err)
			}
			return
		}
		d.Describe()
		checkSmallSizes(t, d, 2)
	})
}
