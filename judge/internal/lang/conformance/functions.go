package conformance

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

// meetsALimit picks the files whose verdict could depend on how limits are enforced.
var meetsALimit = regexp.MustCompile(`LE_|recursion|forking|threads`)

func problemOf(name string) *problem.Problem {
	return problems[slices.IndexFunc(problems, func(p *problem.Problem) bool { return p.Slug == filepath.Dir(name) })]
}

func (s suite) testFunctions(t *testing.T) {
	for name, filed := range s.functions {
		if s.takes(name, sampledFunctions) {
			t.Run(name, func(t *testing.T) { s.earns(t, s.judge, problemOf(name), name, filed) })
		}
	}
}

func (s suite) testWithoutCgroups(t *testing.T) {
	if !s.judge.Isolation().Remedy.IsZero() {
		t.Skip("this host has no cgroups, so the other tests do without them")
	}
	withoutCgroups := judgetest.NewWith(t, judge.Config{NoCgroups: true})
	for name, filed := range s.functions {
		if meetsALimit.MatchString(name) {
			t.Run(name, func(t *testing.T) { s.earns(t, withoutCgroups, problemOf(name), name, filed) })
		}
	}
}

func (s suite) submit(t *testing.T, p *problem.Problem, source string) judge.Report {
	return workshop.Must(s.judge.SubmitFiled(t.Context(), p, problem.Solution{Language: s.language.ID, Source: source}, nil))
}

func (s suite) testStubs(t *testing.T) {
	for _, p := range problems {
		if s.takes(p.Slug, sampledStubs) {
			stub, _ := judge.Stub(s.language.ID, p)
			RequireSoundStub(t, stub, s.submit(t, p, stub))
		}
	}
}

// RequireSoundStub checks a stub's report. It returns a placeholder, so it runs to a plain verdict, with no warning.
func RequireSoundStub(t *testing.T, stub string, report judge.Report) {
	t.Helper()
	if report.Verdict != judge.WrongAnswer && report.Verdict != judge.Accepted || report.CompileOutput != "" {
		t.Errorf("verdict %s: %s\n%s\n%s", report.Verdict, report.CompileOutput, workshop.Explanation(report), stub)
	}
}

// testState runs what testFunctions submits.
func (s suite) testState(t *testing.T) {
	solution := judge.Solution{Language: s.language.ID, Source: s.functions["total/AC_global_state"].Source}
	if run := workshop.Must(s.judge.Run(t.Context(), Total, solution, []string{"[9]", "[1]", "[1]"})); run.Verdict != judge.Accepted {
		t.Errorf("got %+v", run)
	}
}

func (s suite) testPasting(t *testing.T) {
	plain, broken := s.functions["total/AC_plain"].Source, s.functions["total/CE_syntax"].Source
	mangle := strings.NewReplacer("\n", "\r\n", "    ", "\u00a0\u00a0\u3000", " {", "\u200b {", "return ", "return\u3000").Replace
	if report := s.submit(t, Total, "\ufeff"+mangle("```"+s.language.ID+"\n"+plain+"```\n")); report.Verdict != judge.Accepted {
		t.Errorf("verdict %s: %s", report.Verdict, workshop.Explanation(report))
	}
	clean := s.submit(t, Total, broken).CompileOutput
	if mangled := s.submit(t, Total, "\ufeff"+strings.ReplaceAll(broken, "\n", "\r\n")).CompileOutput; mangled != clean {
		t.Errorf("with CRLF the error is\n%s\nand without\n%s", mangled, clean)
	}
	log := s.submit(t, Total, strings.ReplaceAll(plain, "(", "（")).CompileLog()
	if !strings.Contains(log.En, "（ (U+FF08) in place of the ASCII (") || !strings.Contains(log.Zh, "（（U+FF08）应为半角的 (") {
		t.Errorf("with full-width brackets the error is\n%s\n%s", log.En, log.Zh)
	}
}
