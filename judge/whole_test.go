package judge_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// requiredWholeCorpus is requiredCorpus for _corpus/whole. A program's further files are in the folder NAME.d beside it.
var requiredWholeCorpus = strings.Fields(`
	sum/AC_plain sum/AC_deep_recursion sum/AC_several_files sum/CE_syntax sum/RE_crash sum/RE_exit sum/MLE_fill
	tight/TLE_loop tight/OLE_stdout guess/AC_plain`)

func wholeCorpus(language judge.Language) map[string]problem.Solution {
	programs := map[string]problem.Solution{}
	for _, path := range must(filepath.Glob("internal/lang/*/_corpus/whole/*/*" + language.Extension)) {
		stem := strings.TrimSuffix(path, language.Extension)
		_, name, _ := strings.Cut(stem, "/whole/")
		program := problem.Solution{Name: name, Language: language.ID, Source: string(must(os.ReadFile(path)))}
		if _, err := os.Stat(stem + ".d"); err == nil {
			program.Files = must(lang.Files(os.DirFS("."), stem+".d"))
		}
		programs[name] = program
	}
	return programs
}

func (w workshop) starter(language judge.Language, role string) *pack.Tool {
	w.Helper()
	source, ok := judge.Starter(language.ID, role)
	if !ok {
		w.Fatalf("there is no %s", role)
	}
	files := []pack.File{{Name: role + language.Extension, Ref: w.put(source)}}
	return &pack.Tool{Program: pack.Program{Language: language.ID, Files: files}, Convention: pack.ConventionICPC}
}

// summing is the starters' task: the sum of a line of integers.
func (w workshop) summing(limits pack.Limits) *pack.Package {
	return &pack.Package{Slug: "sum", Kind: problem.KindStdio, Limits: limits, Tests: []pack.Test{
		{Name: "small", Input: w.put("1 -2 40\n"), Answer: w.put("39\n"), Sample: true},
		{Name: "large", Input: w.put(strings.Repeat("999999999 ", 99_999) + "1\n"), Answer: w.put("99998999900002\n")},
	}}
}

func (w workshop) guessing(language judge.Language) *problem.Problem {
	return w.load(&pack.Package{
		Slug: "guess", Kind: problem.KindInteractive, Interactor: w.starter(language, "interactor"), Limits: pack.Limits{TimeMS: 3000},
		Tests: []pack.Test{{Name: "37", Input: w.put("37\n")}, {Name: "100", Input: w.put("100\n")}},
	})
}

func TestWholeCorpusEarnsItsVerdicts(t *testing.T) {
	j := pythonJudge(t)
	eachLanguage(t, j, func(t *testing.T, language judge.Language) {
		w, programs := workshop{t, j, must(blob.Open(t.TempDir()))}, wholeCorpus(language)
		for _, name := range requiredWholeCorpus {
			if programs[name].Source == "" {
				t.Errorf("the corpus lacks %s", name)
			}
		}
		tasks := map[string]*problem.Problem{
			"sum":   w.load(w.summing(pack.Limits{TimeMS: 3000, MemoryMiB: 64})),
			"tight": w.load(w.summing(pack.Limits{TimeMS: 400, OutputMiB: 1, Uniform: true})),
			"guess": w.guessing(language),
		}
		for name, program := range programs {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				slug, _, _ := strings.Cut(name, "/")
				requireEarned(t, name, program.Source, must(j.SubmitFiled(t.Context(), tasks[slug], program, nil)))
			})
		}
	})
}

func TestEveryStarterPlaysItsRole(t *testing.T) {
	j := pythonJudge(t)
	eachLanguage(t, j, func(t *testing.T, language judge.Language) {
		w := workshop{t, j, must(blob.Open(t.TempDir()))}
		const adding = "print(sum(map(int, input().split())))"
		task := w.summing(pack.Limits{})
		task.Reference, task.Generator = w.program(adding), &w.starter(language, "generator").Program
		task.Checker, task.Validators = w.starter(language, "checker"), []pack.Tool{*w.starter(language, "validator")}
		p := w.load(task)

		w.expect(p, adding, judge.Accepted, "")
		w.expect(p, "print(38)", judge.WrongAnswer, "the sum is wrong")
		w.expect(p, "print(39, 39)", judge.WrongAnswer, "exactly one")

		batch := must(j.Generate(t.Context(), p, w.files, judge.Batch{Generator: "own", Size: 5, Count: 2}))
		if len(batch) != 2 || batch[0].Input == batch[1].Input || !batch[0].Fault.IsZero() || len(strings.Fields(must(w.files.Read(batch[0].Input)))) != 5 {
			t.Errorf("the generator made %+v", batch)
		}
		for input, fault := range map[string]string{"0 -1000000000\n": "", "1 1000000001\n": "out of range", "1  2\n": "not an integer", "01\n": "not an integer"} {
			got := must(j.Vet(t.Context(), p, w.files, []pack.Test{{Input: w.put(input)}}))[0].Fault.En
			if !strings.Contains(got, fault) || (got == "") != (fault == "") {
				t.Errorf("of %q the validator says %q", input, got)
			}
		}

		game := w.guessing(language)
		w.expect(game, "while True:\n    print(1, flush=True)\n    input()", judge.WrongAnswer, "too many guesses")
		w.expect(game, "pass", judge.WrongAnswer, "expected a guess")
	})
}
