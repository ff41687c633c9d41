package judge_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

// requiredCorpus is what every language's _corpus folder has at least. A file is
// PROBLEM/VERDICT_name, and each "expect: TEXT" in it must appear in the explanation.
var requiredCorpus = strings.Fields(`
	types/AC_plain counter/AC_plain negate-grid/AC_plain repeat-word/AC_plain
	reverse-list/AC_plain reverse-list/AC_own_node mirror-tree/AC_plain mirror-tree/WA_cycle
	total/AC_plain total/AC_bare_function total/AC_left_in_main total/AC_colliding_names total/AC_global_state
	total/AC_deep_recursion total/AC_prints total/AC_implied_imports total/CE_syntax total/CE_wrong_name
	total/RE_crash total/RE_exit total/RE_endless_recursion total/MLE_fill
	tight/TLE_loop tight/TLE_sleep tight/OLE_stdout tight/OLE_stderr`)

var expectation = regexp.MustCompile(`expect: (.*)`)

func corpus(t *testing.T, language judge.Language) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("internal/lang/*/_corpus/*/*" + language.Extension)
	if err != nil {
		t.Fatal(err)
	}
	sources := map[string]string{}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		_, name, _ := strings.Cut(strings.TrimSuffix(path, language.Extension), "_corpus/")
		sources[name] = string(source)
	}
	return sources
}

func conformanceProblem(slug string) *problem.Problem {
	return conformance[slices.IndexFunc(conformance, func(p *problem.Problem) bool { return p.Slug == slug })]
}

func eachLanguage(t *testing.T, j *judge.Judge, test func(*testing.T, judge.Language)) {
	t.Helper()
	for _, language := range j.Languages(t.Context()) {
		t.Run(language.ID, func(t *testing.T) {
			t.Parallel()
			judgetest.Need(t, j, language.ID)
			test(t, language)
		})
	}
}

func submit(t *testing.T, j *judge.Judge, p *problem.Problem, language, source string) judge.Report {
	t.Helper()
	report, err := j.Submit(t.Context(), p, judge.Submission{Solution: judge.Solution{Language: language, Source: source}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func explanation(report judge.Report) string {
	if report.Failure == nil {
		return report.CompileOutput
	}
	return report.Failure.Message.En + "\n" + report.Failure.Stdout
}

// requireEarned holds a report to the name and the expectations of a file of the corpus.
func requireEarned(t *testing.T, name, source string, report judge.Report) {
	t.Helper()
	if verdict, _, _ := strings.Cut(filepath.Base(name), "_"); string(report.Verdict) != verdict {
		t.Fatalf("verdict %s after %d tests: %.2000s", report.Verdict, report.TestsPassed, explanation(report))
	}
	for _, expected := range expectation.FindAllStringSubmatch(source, -1) {
		// A compiler may quote the very comment, so lines with one do not count.
		if !strings.Contains(expectation.ReplaceAllString(explanation(report), ""), expected[1]) {
			t.Errorf("%q is not in: %.2000s", expected[1], explanation(report))
		}
	}
}

func TestCorpusEarnsItsVerdicts(t *testing.T) {
	t.Parallel()
	usual, withoutCgroups := judgetest.New(t), judgetest.NewWith(t, judge.Config{NoCgroups: true})
	eachLanguage(t, usual, func(t *testing.T, language judge.Language) {
		sources := corpus(t, language)
		for _, name := range requiredCorpus {
			if sources[name] == "" {
				t.Errorf("the corpus lacks %s", name)
			}
		}
		for name, source := range sources {
			slug, file, _ := strings.Cut(name, "/")
			verdict, _, _ := strings.Cut(file, "_")
			p := conformanceProblem(slug)
			judges := map[string]*judge.Judge{name: usual}
			if strings.HasSuffix(verdict, "LE") || strings.Contains(file, "recursion") || strings.Contains(file, "forking") {
				judges[name+"_without_cgroups"] = withoutCgroups
			}
			for name, j := range judges {
				t.Run(name, func(t *testing.T) {
					t.Parallel()
					requireEarned(t, file, source, submit(t, j, p, language.ID, source))
				})
			}
		}
	})
}

func TestSourceAsEditorsAndWebPagesLeaveIt(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t)
	eachLanguage(t, j, func(t *testing.T, language judge.Language) {
		sources := corpus(t, language)
		mangle := strings.NewReplacer("\n", "\r\n", "    ", "\u00a0\u00a0\u3000", " {", "\u200b {", "return ", "return\u3000").Replace
		if report := submit(t, j, total, language.ID, "\ufeff"+mangle(sources["total/AC_plain"])); report.Verdict != judge.Accepted {
			t.Errorf("verdict %s: %s", report.Verdict, explanation(report))
		}
		clean := explanation(submit(t, j, total, language.ID, sources["total/CE_syntax"]))
		if mangled := explanation(submit(t, j, total, language.ID, "\ufeff"+strings.ReplaceAll(sources["total/CE_syntax"], "\n", "\r\n"))); mangled != clean {
			t.Errorf("with CRLF the error is\n%s\nand without\n%s", mangled, clean)
		}
	})
}

func TestEveryStubCompiles(t *testing.T) {
	t.Parallel()
	j := judgetest.New(t)
	eachLanguage(t, j, func(t *testing.T, language judge.Language) {
		for _, p := range slices.Concat(conformance, problems.All()) {
			stub, _ := judge.Stub(language.ID, p)
			// A stub returns a placeholder, so it runs to a plain verdict.
			var report judge.Report
			if slices.Contains(conformance, p) {
				report = submit(t, j, p, language.ID, stub)
			} else {
				// One example spares generating every problem's tests for each language.
				example := judge.Test{Input: p.Examples[0].Input, Expected: p.Examples[0].Output}
				report = must(j.Try(t.Context(), p, judge.Solution{Language: language.ID, Source: stub}, []judge.Test{example}))
			}
			if report.Verdict != judge.WrongAnswer && report.Verdict != judge.Accepted || report.CompileOutput != "" {
				t.Errorf("%s: verdict %s: %s\n%s\n%s", p.Slug, report.Verdict, report.CompileOutput, explanation(report), stub)
			}
		}
	})
}
