package conformance

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// starter is Python's where a language for whole programs has none.
func (s suite) starter(w workshop.Workshop, role string) *pack.Tool {
	w.Helper()
	language := s.descriptor
	if _, exists := language.Starter(role); !exists && language.WholeOnly() {
		language, _ = registry.Find("python")
	}
	source, exists := language.Starter(role)
	if !exists {
		w.Fatalf("there is no %s", role)
	}
	files := []pack.File{{Name: role + language.Extension, Ref: w.Put(source)}}
	return &pack.Tool{Program: pack.Program{Language: language.ID, Files: files}, Convention: pack.ConventionICPC}
}

// summing is the starters' task: the sum of a line of integers.
func summing(w workshop.Workshop, limits pack.Limits) *pack.Package {
	return &pack.Package{Slug: "sum", Kind: problem.KindStdio, Limits: limits, Tests: []pack.Test{
		{Name: "small", Input: w.Put("1 -2 40\n"), Answer: w.Put("39\n"), Sample: true},
		{Name: "large", Input: w.Put(strings.Repeat("999999999 ", 99_999) + "1\n"), Answer: w.Put("99998999900002\n")},
	}}
}

func (s suite) guessing(w workshop.Workshop) *problem.Problem {
	return w.Load(&pack.Package{
		Slug: "guess", Kind: problem.KindInteractive, Interactor: s.starter(w, "interactor"), Limits: pack.Limits{TimeMS: 3000},
		Tests: []pack.Test{{Name: "37", Input: w.Put("37\n")}, {Name: "100", Input: w.Put("100\n")}},
	})
}

func (s suite) testPrograms(t *testing.T) {
	w := workshop.New(t, s.judge)
	tasks := map[string]*problem.Problem{
		"sum":   w.Load(summing(w, pack.Limits{TimeMS: 3000, MemoryMiB: 64})),
		"tight": w.Load(summing(w, pack.Limits{TimeMS: 400, OutputMiB: 1, Uniform: true})),
		"guess": s.guessing(w),
	}
	for name, filed := range s.programs {
		if s.takes(name, sampledPrograms) {
			t.Run(name, func(t *testing.T) { s.earns(t, s.judge, tasks[filepath.Dir(name)], name, filed) })
		}
	}
}

func (s suite) testStarters(t *testing.T) {
	judgetest.Need(t, s.judge, "python")
	w := workshop.New(t, s.judge)
	const adding = "print(sum(map(int, input().split())))"
	task := summing(w, pack.Limits{})
	task.Reference, task.Generator = w.Program(adding), &s.starter(w, "generator").Program
	task.Checker, task.Validators = s.starter(w, "checker"), []pack.Tool{*s.starter(w, "validator")}
	p := w.Load(task)

	w.Expect(p, adding, judge.Accepted, "")
	w.Expect(p, "print(38)", judge.WrongAnswer, "the sum is wrong")
	w.Expect(p, "print(39, 39)", judge.WrongAnswer, "exactly one")

	batch := workshop.Must(s.judge.Generate(t.Context(), p, w.Files, judge.Batch{Generator: "own", Size: 5, Count: 2}))
	if len(batch) != 2 || batch[0].Input == batch[1].Input || !batch[0].Fault.IsZero() || len(strings.Fields(workshop.Must(w.Files.Read(batch[0].Input)))) != 5 {
		t.Errorf("the generator made %+v", batch)
	}
	for input, fault := range map[string]string{"0 -1000000000\n": "", "1 1000000001\n": "out of range", "1  2\n": "not an integer", "01\n": "not an integer"} {
		got := workshop.Must(s.judge.Vet(t.Context(), p, w.Files, []pack.Test{{Input: w.Put(input)}}))[0].Fault.En
		if !strings.Contains(got, fault) || (got == "") != (fault == "") {
			t.Errorf("of %q the validator says %q", input, got)
		}
	}

	game := s.guessing(w)
	w.Expect(game, "while True:\n    print(1, flush=True)\n    input()", judge.WrongAnswer, "too many guesses")
	w.Expect(game, "pass", judge.WrongAnswer, "expected a guess")
}
