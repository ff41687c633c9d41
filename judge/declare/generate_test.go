package declare_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

func generateValid(t testing.TB, d *declare.Declaration, generator string, seed uint64, size int) value.Input {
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

// attainment collects the bounds that inputs reach, as "nums[] = 5" and "nums.length = 2".
type attainment map[string]bool

func (a attainment) add(name string, shape problem.Shape, v value.Value) (values int) {
	switch v := v.(type) {
	case int64:
		if v == shape.Min || v == shape.Max {
			a[fmt.Sprint(name, " = ", v)] = true
		}
	case float64:
		a[fmt.Sprint(name, " = ", v)] = true
	case string:
		a[fmt.Sprint(name, ".length = ", len(v))] = true
		return len(v)
	case []value.Value:
		a[fmt.Sprint(name, ".length = ", problem.Length(v))] = true
		inner := name + "[]"
		for _, element := range v {
			if element != nil {
				values += a.add(inner, *shape.Elem, element)
			}
		}
		return values
	}
	return 1
}

func demands(name string, shape problem.Shape) []string {
	both := func(name string, lo, hi any) []string {
		return []string{fmt.Sprint(name, " = ", lo), fmt.Sprint(name, " = ", hi)}
	}
	switch shape.Type.Kind {
	case value.KindInt, value.KindLong:
		return both(name, shape.Min, shape.Max)
	case value.KindDouble:
		return both(name, shape.Low, shape.High)
	case value.KindBool, value.KindChar:
		return nil
	case value.KindString:
		return both(name+".length", shape.MinLen, shape.MaxLen)
	default:
		return append(both(name+".length", shape.MinLen, shape.MaxLen), demands(name+"[]", *shape.Elem)...)
	}
}

// unreached generates the planned inputs, which must be valid and of bounded size, and lists the bounds that none attains.
func unreached(t testing.TB, d *declare.Declaration, generators ...string) []string {
	t.Helper()
	a := attainment{}
	for _, planned := range problemOf(d).PlannedCases() {
		if generators != nil && !slices.Contains(generators, planned.Generator) {
			continue
		}
		in, values := generateValid(t, d, planned.Generator, planned.Seed, planned.Size), 0
		a[fmt.Sprint("calls = ", len(in.Calls))] = true
		for i, param := range d.Bounds.Params {
			values += a.add(param.Name, param.Shape, in.Args[i])
		}
		for _, call := range in.Calls {
			for i, param := range d.Bounds.ParamsOf(call.Method) {
				values += a.add(call.Method+"."+param.Name, param.Shape, call.Args[i])
			}
		}
		if values > 1_100_000 {
			t.Errorf("%s has %d values", planned.Name, values)
		}
	}
	wanted := []string{fmt.Sprint("calls = ", d.Bounds.MinCalls), fmt.Sprint("calls = ", d.Bounds.MaxCalls)}
	for _, param := range d.Bounds.Params {
		wanted = append(wanted, demands(param.Name, param.Shape)...)
	}
	for _, method := range d.Bounds.Methods {
		for _, param := range method.Params {
			wanted = append(wanted, demands(method.Name+"."+param.Name, param.Shape)...)
		}
	}
	return slices.DeleteFunc(wanted, func(bound string) bool { return a[bound] })
}

func checkSmallSizes(t testing.TB, d *declare.Declaration, most int) {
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
	for i, c := range readings() {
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
		cases := problemOf(d).PlannedCases()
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
	for _, c := range readings() {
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
		problemOf(d).Constraints()
		checkSmallSizes(t, d, 2)
	})
}
