package conformance

import (
	"go/version"
	"regexp"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

var (
	// A file with "since: GCC 14" uses what older toolchains lack. One with "needs: numpy" uses an optional part.
	since         = regexp.MustCompile(`since: (\S+ ([\d.]+))`)
	needs         = regexp.MustCompile(`needs: (\S+)`)
	versionNumber = regexp.MustCompile(`\d+(?:\.\d+)?`)
)

// lackedVersion is what a file asks for, if the toolchain is older than that.
func (s suite) lackedVersion(filed problem.Solution) string {
	asked := since.FindStringSubmatch(filed.Source)
	// Go's own comparison serves for any numbers with dots.
	if asked == nil || version.Compare("go"+versionNumber.FindString(s.language.Version), "go"+asked[2]) >= 0 {
		return ""
	}
	return asked[1]
}

// isTooNew reports whether the toolchain is older than a file asks, and then holds the report to saying so.
func (s suite) isTooNew(t *testing.T, p *problem.Problem, filed problem.Solution) bool {
	asked := s.lackedVersion(filed)
	if asked == "" {
		return false
	}
	report := workshop.Must(s.judge.SubmitFiled(t.Context(), p, filed, nil))
	for _, locale := range []string{"en", "zh"} {
		note, _, _ := strings.Cut(report.CompileLog().In(locale), "\n")
		if report.Verdict != judge.CompileError || !strings.Contains(note, asked) {
			t.Errorf("verdict %s, with no note on %s: %.2000s", report.Verdict, asked, report.CompileLog().In(locale))
		}
	}
	requireChinese(t, report)
	return true
}

// needOptionalPart skips a file that uses what the language's remedy says is missing.
func (s suite) needOptionalPart(t *testing.T, filed problem.Solution) {
	if part := needs.FindStringSubmatch(filed.Source); part != nil && strings.Contains(s.language.Remedy.En, part[1]) {
		judgetest.Skip(t, "%s", s.language.Remedy.En)
	}
}
