package benchmark

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/judgetest/planted"
	"github.com/duipai-oj/duipai/judge/problem"
)

// bars counts, for each aim, the mistakes that were tried and those that met it.
type bars struct {
	*testing.B
	judge       *judge.Judge
	clinic      *diagnose.Clinic
	tried, met  map[string]float64
	diagnosings timings
}

// BenchmarkPlantedMistakes diagnoses each mistake of testdata/planted once, and logs the aims that it misses.
// A mistake's label, if it has one, is "endless" or "memory", with the loop or the access at which it shows.
func BenchmarkPlantedMistakes(b *testing.B) {
	j := judgetest.New(b)
	for _, extension := range []string{"c", "cpp", "py", "java", "js", "go", "rs"} {
		b.Run(extension, func(b *testing.B) {
			score := &bars{B: b, judge: j, clinic: diagnose.New(j), tried: map[string]float64{}, met: map[string]float64{}}
			paths, _ := filepath.Glob("testdata/planted/*/*." + extension + ".txt")
			for _, path := range paths {
				score.tryFile(path)
			}
			score.report()
		})
	}
}

func (s *bars) tryFile(path string) {
	p := plantedProblem(s, s.judge, filepath.Base(filepath.Dir(path)))
	text, err := os.ReadFile(path)
	if err != nil {
		s.Fatal(err)
	}
	language, _ := judge.LanguageOfFile(strings.TrimSuffix(path, ".txt"))
	right, mistakes := planted.Parse(string(text))
	request, diagnosis := s.diagnose(p, judge.Solution{Language: language, Source: right})
	s.diagnosings = s.diagnosings[:len(s.diagnosings)-1]
	isClean := request.Report.Verdict == judge.Accepted && len(linesOf(diagnosis, finding.Memory, finding.Uninitialised)) == 0
	s.count("clean", isClean, fmt.Sprintf("%s: %s %v", path, request.Report.Verdict, diagnosis.Findings))
	for _, mistake := range mistakes {
		s.tryMistake(p, language, fmt.Sprintf("%s:%d %s", path, mistake.Lines[0], mistake.Edit), mistake)
	}
}

func (s *bars) tryMistake(p *problem.Problem, language, name string, mistake planted.Mistake) {
	request, d := s.diagnose(p, judge.Solution{Language: language, Source: mistake.Source})
	verdict := request.Report.Verdict
	about := fmt.Sprintf("%s: %s in %v, suspects %v, findings %s",
		name, verdict, s.diagnosings[len(s.diagnosings)-1].Round(1e8), d.SuspectLines, summarise(d.Findings))
	switch {
	case mistake.Kind == "memory":
		s.count("memory", names(d, mistake, finding.Memory, finding.Uninitialised, finding.Format), about)
	case verdict == judge.Accepted || verdict == judge.CompileError:
		s.Fatalf("%s is no mistake to diagnose", about)
	case mistake.Kind == "endless" && verdict != judge.WrongAnswer && verdict != judge.RuntimeError:
		s.count("endless", request.Counterexample != nil && names(d, mistake, finding.Endless), about)
	default:
		s.count("suspected", slices.Contains(d.SuspectLines, mistake.Lines[0]), about)
		s.count("repaired", d.Repair != nil, about)
	}
	if d.Repair != nil {
		again := request.Submission
		again.Source, again.FreshSeed = d.Repair.Source, 77
		report, err := s.judge.Submit(s.Context(), p, again, nil)
		s.count("held", err == nil && report.Verdict == judge.Accepted, about)
	}
}

func (s *bars) diagnose(p *problem.Problem, solution judge.Solution) (diagnose.Request, diagnose.Diagnosis) {
	request := diagnose.Request{Submission: judge.Submission{Solution: solution, FreshSeed: 1, Checked: true}}
	var diagnosis diagnose.Diagnosis
	var judging, searching, diagnosing error
	request.Report, judging = s.judge.Submit(s.Context(), p, request.Submission, nil)
	s.diagnosings.measure(func() {
		request.Counterexample, searching = s.clinic.Counterexample(s.Context(), p, request.Submission, request.Report)
		diagnosis, diagnosing = s.clinic.Diagnose(s.Context(), p, request)
	})
	if err := cmp.Or(judging, searching, diagnosing); err != nil {
		s.Fatal(err, "\n", solution.Source)
	}
	return request, diagnosis
}

// names reports whether a finding has the mistake's line, or one at which it shows.
func names(d diagnose.Diagnosis, mistake planted.Mistake, kinds ...finding.Kind) bool {
	return slices.ContainsFunc(linesOf(d, kinds...), func(line int) bool {
		return slices.Contains(mistake.Lines, line) || slices.Contains(mistake.ShowsAt, line)
	})
}

func linesOf(d diagnose.Diagnosis, kinds ...finding.Kind) (lines []int) {
	for _, found := range d.Findings {
		if slices.Contains(kinds, found.Kind) && found.Line > 0 {
			lines = append(lines, found.Line)
		}
	}
	return lines
}

func summarise(findings []finding.Finding) (summary []string) {
	for _, found := range findings {
		summary = append(summary, fmt.Sprintf("%s@%d", found.Cause, found.Line))
	}
	return summary
}

func (s *bars) count(aim string, isMet bool, about string) {
	s.tried[aim]++
	if isMet {
		s.met[aim]++
	}
	if !isMet || testing.Verbose() {
		fmt.Printf("%s=%v %s\n", aim, isMet, about) // A benchmark's log is cut after ten lines.
	}
}

func (s *bars) report() {
	s.ReportMetric(0, "ns/op")
	for aim, tried := range s.tried {
		s.ReportMetric(s.met[aim], aim)
		s.ReportMetric(tried, aim+"-of")
	}
	s.ReportMetric(s.diagnosings.medianMS(), "median-ms")
	s.ReportMetric(float64(slices.Max(s.diagnosings).Milliseconds()), "worst-ms")
}
