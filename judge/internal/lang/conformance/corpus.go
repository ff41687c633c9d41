package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/problem"
)

// requiredFunctions is what every language's _corpus folder has at least. A file is
// PROBLEM/VERDICT_name, and each "expect: TEXT" in it must appear in the explanation.
var requiredFunctions = strings.Fields(`
	types/AC_plain counter/AC_plain negate-grid/AC_plain repeat-word/AC_plain
	reverse-list/AC_plain reverse-list/AC_own_node mirror-tree/AC_plain mirror-tree/WA_cycle
	total/AC_plain total/AC_bare_function total/AC_left_in_main total/AC_colliding_names total/AC_global_state
	total/AC_deep_recursion total/AC_prints total/AC_implied_imports total/CE_syntax total/CE_wrong_name
	total/RE_crash total/RE_exit total/RE_endless_recursion total/RE_many_threads total/MLE_fill
	tight/TLE_loop tight/TLE_sleep tight/OLE_stdout tight/OLE_stderr`)

// requiredPrograms is requiredFunctions for _corpus/whole. A program's further files are in the folder NAME.d beside it.
var requiredPrograms = strings.Fields(`
	sum/AC_plain sum/AC_deep_recursion sum/AC_several_files sum/CE_syntax sum/RE_crash sum/RE_exit sum/MLE_fill
	tight/TLE_loop tight/OLE_stdout guess/AC_plain`)

var expectation = regexp.MustCompile(`expect: (.*)`)

const maxFloodPreview = 2 << 10

func (s suite) read(t *testing.T, folder string, required []string) map[string]problem.Solution {
	t.Helper()
	corpus := map[string]problem.Solution{}
	for _, path := range workshop.Must(filepath.Glob(folder + "*/*" + s.language.Extension)) {
		stem := strings.TrimSuffix(path, s.language.Extension)
		filed := problem.Solution{Language: s.language.ID, Source: string(workshop.Must(os.ReadFile(path)))}
		if _, err := os.Stat(stem + ".d"); err == nil {
			filed.Files = workshop.Must(lang.Files(os.DirFS("."), stem+".d"))
		}
		corpus[strings.TrimPrefix(stem, folder)] = filed
	}
	for _, name := range required {
		if corpus[name].Source == "" {
			t.Errorf("the corpus lacks %s", folder+name)
		}
	}
	return corpus
}

// earns holds a file of the corpus to its name and its expectations.
func (s suite) earns(t *testing.T, j *judge.Judge, p *problem.Problem, name string, filed problem.Solution) {
	t.Parallel()
	s.needOptionalPart(t, filed)
	if s.isTooNew(t, p, filed) {
		return
	}
	report := workshop.Must(j.SubmitFiled(t.Context(), p, filed, nil))
	if verdict, _, _ := strings.Cut(filepath.Base(name), "_"); string(report.Verdict) != verdict {
		t.Fatalf("verdict %s after %d tests: %.2000s", report.Verdict, report.TestsPassed, workshop.Explanation(report))
	}
	if f := report.Failure; f != nil && f.Verdict == judge.OutputLimitExceeded && len(f.Stdout)+len(f.Actual) > maxFloodPreview {
		t.Errorf("%d bytes of prints and %d of output are shown", len(f.Stdout), len(f.Actual))
	}
	if report.Verdict == judge.Accepted {
		passesChecks(t, j, p, filed)
	}
	requireChinese(t, report)
	for _, expected := range expectation.FindAllStringSubmatch(filed.Source, -1) {
		// A compiler may quote the very comment, so lines with one do not count.
		if !strings.Contains(expectation.ReplaceAllString(workshop.Explanation(report), ""), expected[1]) {
			t.Errorf("%q is not in: %.2000s", expected[1], workshop.Explanation(report))
		}
	}
}

// passesChecks requires that the language's checked build, if any, compiles an accepted file and finds no fault.
func passesChecks(t *testing.T, j *judge.Judge, p *problem.Problem, filed problem.Solution) {
	solution := judge.SolutionOf(filed)
	if !j.HasChecks(solution.Language) || len(filed.Files) > 0 {
		return
	}
	trial := workshop.Must(j.Begin(t.Context(), p, solution, lang.Checked))
	defer trial.Close()
	if !trial.Compiled() {
		t.Fatal("the checked build does not compile")
	}
	first := workshop.Must(j.OwnCases(t.Context(), p))[0]
	if r := workshop.Must(trial.Judge(t.Context(), first)); r.IsFaulty() {
		t.Errorf("the checked build finds a fault: %s", r.Message.En)
	}
}
