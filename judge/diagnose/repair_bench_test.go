package diagnose_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/mutate"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/judgetest/planted"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
)

var (
	sampleSize = flag.Int("mistakes", 30, "how many wrong programs of each kind and language BenchmarkRepair diagnoses")
	sampleSeed = flag.Uint64("mistake-seed", 1, "the seed with which it draws them")
	isPatient  = flag.Bool("patient", false, "let counts of runs end a search, and not the clock, on a busy machine")
)

// mistake is a wrong program. Any of its lines counts as the faulty one; they are not known for a filed solution.
type mistake struct {
	problem *problem.Problem
	judge.Solution
	name  string
	lines []int
}

// BenchmarkRepair measures suspects and repairs. Run it with -benchtime 1x, and with -v to see each program.
func BenchmarkRepair(b *testing.B) {
	j := judgetest.New(b)
	clinic := diagnose.New(j)
	clinic.Patient = *isPatient
	written, right := writtenMistakes()
	kinds := map[string][]mistake{"written": written, "filed": filedSolutions(problem.FiledWrongAnswer)}
	for _, solution := range slices.Concat(right, filedSolutions(problem.FiledAccepted)) {
		kinds["mutated"] = append(kinds["mutated"], mutantsOf(solution, gen.New(*sampleSeed))...)
	}
	for _, kind := range []string{"written", "mutated", "filed"} {
		for _, language := range registry.All() {
			mistakes := slices.DeleteFunc(slices.Clone(kinds[kind]),
				func(m mistake) bool { return m.Language != language.ID })
			if len(mistakes) == 0 {
				continue
			}
			b.Run(kind+"/"+language.ID, func(b *testing.B) {
				judgetest.Need(b, j, language.ID)
				measureRepairs(b, j, clinic, gen.Shuffled(gen.New(*sampleSeed), mistakes))
			})
		}
	}
}

func measureRepairs(b *testing.B, j *judge.Judge, clinic *diagnose.Clinic, mistakes []mistake) {
	hasty := diagnose.New(j)
	var times []time.Duration
	var found, first, repaired, refused float64
	for _, m := range mistakes {
		if len(times) == *sampleSize {
			break
		}
		request := diagnose.Request{Submission: judge.Submission{Solution: m.Solution, Checked: true}}
		request.Report = must(j.Submit(b.Context(), m.problem, request.Submission, nil))
		if verdict := request.Report.Verdict; verdict != judge.WrongAnswer && verdict != judge.RuntimeError {
			continue
		}
		request.Counterexample = must(hasty.Counterexample(b.Context(), m.problem, request.Submission, request.Report))
		began := time.Now()
		diagnosis := must(clinic.Diagnose(b.Context(), m.problem, request))
		times = append(times, time.Since(began))

		rank := slices.IndexFunc(diagnosis.SuspectLines, func(line int) bool { return slices.Contains(m.lines, line) })
		if rank >= 0 {
			found++
		}
		if rank == 0 {
			first++
		}
		change := "no repair"
		if repair := diagnosis.Repair; repair != nil {
			repaired, change = repaired+1, repair.Change.En
			again := request.Submission
			again.Source, again.FreshSeed = repair.Source, 99
			if must(j.Submit(b.Context(), m.problem, again, nil)).Verdict != judge.Accepted {
				refused, change = refused+1, "REFUSED "+change
			}
		}
		if testing.Verbose() {
			fmt.Printf("%.1fs rank %d of %v, want %v: %s: %s\n",
				times[len(times)-1].Seconds(), rank+1, diagnosis.SuspectLines, m.lines, m.name, change)
		}
	}
	if len(times) == 0 {
		b.Skip("none of them is a wrong answer or a crash")
	}
	slices.Sort(times)
	count := float64(len(times))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(count, "programs")
	if mistakes[0].lines != nil {
		b.ReportMetric(100*found/count, "%top-three")
		b.ReportMetric(100*first/count, "%first")
	}
	b.ReportMetric(100*repaired/count, "%repaired")
	b.ReportMetric(refused, "refused")
	b.ReportMetric(times[len(times)/2].Seconds(), "median-s")
	b.ReportMetric(times[len(times)-1].Seconds(), "worst-s")
}

// writtenMistakes makes a program of each marked place, and returns the right programs too.
func writtenMistakes() (wrong, right []mistake) {
	all := slices.Concat(firstTerm, problems.All()).Loaded()
	for _, path := range must(filepath.Glob("testdata/mistakes/*/*")) {
		slug := filepath.Base(filepath.Dir(path))
		m := mistake{problem: all[slices.IndexFunc(all, func(p *problem.Problem) bool { return p.Slug == slug })]}
		m.Language, _ = judge.LanguageOfFile(strings.TrimSuffix(path, ".txt"))
		source, marked := planted.Parse(string(must(os.ReadFile(path))))
		m.name, m.Source = slug+"/"+filepath.Base(path), source
		right = append(right, m)
		for _, one := range marked {
			wrong = append(wrong, m.with(one))
		}
	}
	return wrong, right
}

func (m mistake) with(one planted.Mistake) mistake {
	m.Source, m.lines, m.name = one.Source, one.Lines, m.name+" "+one.Edit
	return m
}

func filedSolutions(folder string) (solutions []mistake) {
	for _, p := range problems.All().Loaded() {
		for _, filed := range p.Filed {
			if filed.Folder == folder {
				solutions = append(solutions,
					mistake{problem: p, Solution: judge.SolutionOf(filed), name: p.Slug + "/" + filed.Name})
			}
		}
	}
	return solutions
}

// mutantsOf has as many of the health report's mutants as of blunders, which know nothing of the search's edits.
func mutantsOf(right mistake, r *gen.Rand) (mutants []mistake) {
	const ofAKind = 6
	language, _ := registry.Find(right.Language)
	source, code := right.Source, language.Syntax.Code(right.Source)
	slips := gen.Shuffled(r, mutate.All(source, code))
	for _, slip := range slips[:min(len(slips), ofAKind)] {
		m := right
		m.Source, m.lines, m.name = slip.Source, []int{slip.Line},
			fmt.Sprintf("%s %q for %q", m.name, slip.After, slip.Before)
		mutants = append(mutants, m)
	}
	names := regexp.MustCompile(`\b[a-z]\w*\b`)
	blunders := []struct {
		pattern *regexp.Regexp
		to      func() string
	}{
		{names, func() string { return gen.Pick(r, names.FindAllString(code, -1)...) }},
		{names, func() string { return gen.Pick(r, names.FindAllString(code, -1)...) }},
		{regexp.MustCompile(`\b\d+\b`), func() string { return fmt.Sprint(r.Between(0, 10)) }},
		{regexp.MustCompile(` [-+*/%] `), func() string { return gen.Pick(r, " + ", " - ", " * ", " % ") }},
		{regexp.MustCompile(` [-+*] \w+\b`), func() string { return "" }},
		{regexp.MustCompile(`(?m)^[ \t]+[\w.\[\]]+(?: [-+]?= |\+\+|\().*[^{:\n]\n`), func() string { return "" }},
	}
	for _, blunder := range blunders {
		places := blunder.pattern.FindAllStringIndex(code, -1)
		if len(places) == 0 {
			continue
		}
		at := gen.Pick(r, places...)
		old, to := source[at[0]:at[1]], blunder.to()
		if !language.Lexicon.IsKeyword(old) && !language.Lexicon.IsKeyword(to) {
			mutants = append(mutants, right.with(planted.Plant(source[:at[0]], old, to, source[at[1]:])))
		}
	}
	return mutants
}
