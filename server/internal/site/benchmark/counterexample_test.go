package benchmark

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
)

// countValues counts numbers, calls, and characters other than an empty cell's.
func countValues(p *problem.Problem, input string) (count int) {
	for _, token := range regexp.MustCompile(`"[^"]*"|-?\d+`).FindAllString(input, -1) {
		if token[0] == '"' && !p.Signature.IsClass() {
			count += len(strings.ReplaceAll(token, ".", "")) - 2
		} else {
			count++
		}
	}
	return count
}

// BenchmarkCounterexamples tries every filed solution that is wrong or crashes,
// statistical failures aside, once. It logs those that stay above 12 values.
func BenchmarkCounterexamples(b *testing.B) {
	j := judgetest.New(b)
	var small, tried, worstShare float64
	var searches timings
	for _, p := range all[:len(all)-1].Loaded() {
		for _, filed := range p.Filed {
			if filed.Folder != problem.FiledWrongAnswer && filed.Folder != problem.FiledRuntimeError {
				continue
			}
			language, _ := judge.LanguageOfFile(filed.Name)
			submission := judge.Submission{Solution: judge.Solution{Language: language, Source: filed.Source}}
			report, err := j.Submit(b.Context(), p, submission, nil)
			if err != nil || report.Failure == nil {
				b.Fatal(filed.Name, report.Verdict, err)
			}
			if report.Failure.Statistical {
				continue
			}
			var found *judge.Case
			searches.measure(func() { found, err = diagnose.New(j).Counterexample(b.Context(), p, submission, report) })
			if err != nil {
				b.Fatal(err)
			}
			tried++
			budget := min(max(2*time.Second, 3*report.Elapsed), 5*time.Second)
			worstShare = max(worstShare, float64(searches[len(searches)-1])/float64(budget))
			if found == nil {
				b.Logf("%s/%s: none", p.Slug, filed.Name)
			} else if values := countValues(p, found.Input); values > 12 {
				b.Logf("%s/%s: %d values, from %d", p.Slug, filed.Name, values, countValues(p, report.Failure.Input))
			} else {
				small++
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(tried, "solutions")
	b.ReportMetric(small, "small")
	b.ReportMetric(searches.medianMS(), "ms")
	b.ReportMetric(worstShare, "most-of-budget")
}
