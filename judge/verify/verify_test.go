package verify_test

import (
	"bytes"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
)

const right = "def clip(n):\n    return n if n < 50 else 50\n"

// clip is sound, though no test of it is near 50.
func clip(change func(*problem.Spec, fstest.MapFS)) *problem.Problem {
	return builtInClip(change).Load()
}

func builtInClip(change func(*problem.Spec, fstest.MapFS)) *builtin.Problem {
	files := fstest.MapFS{
		"problem.toml": {Data: []byte(`time_ms = 100
signature = "int clip(int n)"
constraints = "0 <= n <= 99"
examples = [{input = "7", output = "7"}]`)},
		"statement.en.md":                 {Data: []byte("Return n, but at most 50.")},
		"_solutions/accepted/right.py":    {Data: []byte(right)},
		"_solutions/wrong_answer/same.py": {Data: []byte("def clip(n):\n    return n\n")},
	}
	spec := problem.Spec{
		Reference: func(n int) int { return min(n, 50) },
		Edges:     []string{"0", "99"},
		Generators: problem.Generators{"any": {Make: func(r *gen.Rand, _ int) problem.Args {
			return problem.Args{r.Between(0, 99)}
		}}},
	}
	change(&spec, files)
	return builtin.New("clip", files, func() problem.Code { return problem.Function(spec) })
}

func unchanged(*problem.Spec, fstest.MapFS) {}

func TestMain(m *testing.M) {
	judgetest.Main(m, builtin.Library{builtInClip(unchanged)})
}

func report(t *testing.T, p *problem.Problem, options verify.Options) (verify.Report, string) {
	t.Helper()
	j := judgetest.Shared(t, "python")
	report, err := verify.Problem(t.Context(), j, p, options)
	if err != nil {
		t.Fatal(err)
	}
	var faults strings.Builder
	for _, section := range report.Sections {
		for _, fault := range section.Faults {
			faults.WriteString(fault.En + "\n")
		}
		for _, text := range slices.Concat(section.Faults, section.Notes) {
			if text.Zh == "" || strings.Contains(text.En+text.Zh, "%!") {
				t.Errorf("%#v is not written out in both languages", text)
			}
		}
	}
	if report.Sound() != (faults.Len() == 0) {
		t.Errorf("Sound is %t with the faults %q", report.Sound(), &faults)
	}
	return report, faults.String()
}

func TestASoundProblem(t *testing.T) {
	if _, faults := report(t, clip(unchanged), verify.Options{}); faults != "" {
		t.Error(faults)
	}
}

func expectAll(t *testing.T, faults string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(faults, want) {
			t.Errorf("%q is not among:\n%s", want, faults)
		}
	}
}

func TestEveryFaultOfTheTestsIsGatheredInOneRun(t *testing.T) {
	var calls atomic.Int64
	_, faults := report(t, clip(func(spec *problem.Spec, files fstest.MapFS) {
		spec.Edges, spec.Growth = []string{"0", "100"}, []string{"absent"}
		files["problem.toml"].Data = bytes.Replace(files["problem.toml"].Data, []byte(`output = "7"`), []byte(`output = "8"`), 1)
		spec.Generators["restless"] = problem.Generator[problem.Args]{Make: func(*gen.Rand, int) problem.Args { return problem.Args{int(calls.Add(1) % 9)} }}
		spec.Generators["wild"] = problem.Generator[problem.Args]{Make: func(_ *gen.Rand, size int) problem.Args { return problem.Args{10 * size} }}
	}), verify.Options{Added: []judge.Test{{Name: "added-1", Input: "3", Expected: "4"}}})
	expectAll(t, faults, "edge-2: n is 100", "growth generator absent", "example 1: the reference answers 7",
		"restless at size 1: the same seed", "wild at size 10: n is 100", "no test has n = 99", "added-1: the reference answers 3")
}

func TestFaultsOfTheChecker(t *testing.T) {
	for want, checker := range map[string]func(n, expected, actual int) error{
		"accepts every answer with absurd values": func(_, _, _ int) error { return nil },
		"the reference's own answer is rejected":  func(_, _, _ int) error { return phrase.New("no", "不") },
		"made the checker fail":                   func(_, _, actual int) error { return make([]error, 99)[actual] },
	} {
		_, faults := report(t, clip(func(spec *problem.Spec, _ fstest.MapFS) { spec.Checker = checker }), verify.Options{})
		expectAll(t, faults, want)
	}
}

func TestFaultsOfSolutionsAndLimits(t *testing.T) {
	spinning := func(seconds string) *fstest.MapFile {
		return &fstest.MapFile{Data: []byte("import time\ndef clip(n):\n    while n == 7 and time.process_time() < " + seconds + ": pass\n    return min(n, 50)\n")}
	}
	_, faults := report(t, clip(func(_ *problem.Spec, files fstest.MapFS) {
		files["_solutions/accepted/same.py"] = files["_solutions/wrong_answer/same.py"]
		files["_solutions/wrong_answer/right.py"] = files["_solutions/accepted/right.py"]
		// Python's limit is 0.4 s, and these measure their own CPU time.
		files["_solutions/accepted/tight.py"], files["_solutions/time_limit/close.py"] = spinning("0.25"), spinning("0.45")
	}), verify.Options{})
	expectAll(t, faults, "accepted/same.py gets WA on edge-2", "wrong_answer/right.py gets AC",
		"accepted/tight.py takes", "time_limit/close.py is not too slow for 150%")
}

func TestMutationsShowAHoleAndThenItsRepair(t *testing.T) {
	holed, faults := report(t, clip(unchanged), verify.Options{Mutate: true})
	expectAll(t, faults, "changed to `return n if n < 49 else 50`, which fails on 49")

	repaired, faults := report(t, clip(func(spec *problem.Spec, _ fstest.MapFS) { spec.Edges = append(spec.Edges, "49") }), verify.Options{Mutate: true})
	if faults != "" || repaired.Mutation.Caught != holed.Mutation.Caught+1 {
		t.Errorf("after the repair: %s%+v", faults, repaired.Mutation)
	}
	equivalent := verify.Survivor{File: "right.py", Line: 2, Before: "return n if n < 50 else 50", After: "return n if n <= 50 else 50"}
	if !slices.Contains(repaired.Mutation.Survivors, equivalent) {
		t.Errorf("the survivors are %+v", repaired.Mutation.Survivors)
	}
}
