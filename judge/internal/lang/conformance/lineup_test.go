package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

func TestMain(m *testing.M) { Main(m) }

var (
	editable     = regexp.MustCompile(`\w+| [-+*<>=!]=? `)
	smallNumber  = regexp.MustCompile(`^\d$`)
	replacements = map[string][]string{
		" < ": {" <= ", " > ", " != "}, " <= ": {" < ", " >= "},
		" > ": {" >= ", " < ", " != "}, " >= ": {" > ", " <= "},
		" == ": {" != ", " <= "}, " != ": {" == ", " < "}, " + ": {" - ", " * "}, " - ": {" + ", " * "},
		" += ": {" -= ", " = "}, " -= ": {" += ", " = "},
	}
	variables = []string{"sum", "at", "x", "i", "numbers", "items"}
)

// smallEdits changes one operator, digit or variable at a time, with no care for whether that compiles.
func smallEdits(language lang.Language, source string) (sources []string) {
	for _, span := range editable.FindAllStringIndex(language.Syntax.Code(source), -1) {
		old := source[span[0]:span[1]]
		others := replacements[old]
		if smallNumber.MatchString(old) {
			others = []string{"0", "1", "2", "3"}
		}
		if slices.Contains(variables, old) {
			others = slices.Concat(variables, []string{"(" + old + " + 1)", "(" + old + " - 1)"})
		}
		for _, other := range others {
			if other != old {
				sources = append(sources, source[:span[0]]+other+source[span[1]:])
			}
		}
	}
	return sources
}

// BenchmarkLineup sifts small edits of each messy file of the lineups' corpora, and compares that with
// compiling some of them alone. Run it with -benchtime=1x, as the judge keeps what it has compiled alone.
func BenchmarkLineup(b *testing.B) {
	j := judgetest.New(b)
	w := workshop.Workshop{Judge: j, Files: workshop.Must(blob.Open(b.TempDir()))}
	sum := workshop.Must(j.Complete(b.Context(), summing(w, pack.Limits{}), w.Files))
	tasks := map[string]*problem.Problem{"total": Total, "sum": workshop.Must(j.Load(sum, w.Files))}
	for _, path := range workshop.Must(filepath.Glob("../*/_corpus/lineup/*/messy*")) {
		folder, task := strings.Split(path, "/")[1], filepath.Base(filepath.Dir(path))
		language, _ := registry.Find(strings.TrimSuffix(folder, "lang"))
		b.Run(language.ID+"/"+task, func(b *testing.B) {
			judgetest.Need(b, j, language.ID)
			original := judge.Solution{Language: language.ID, Source: string(workshop.Must(os.ReadFile(path)))}
			benchmarkLineup(b, j, tasks[task], original, smallEdits(language, original.Source))
		})
	}
}

func benchmarkLineup(b *testing.B, j *judge.Judge, p *problem.Problem, original judge.Solution, sources []string) {
	const limit, sampled = 20 * time.Millisecond, 12
	ctx, c := b.Context(), workshop.Must(j.OwnCases(b.Context(), p))[0]
	workshop.Must(j.Begin(ctx, p, original, lang.Plain)).Close() // It makes the kit.
	var held []string
	var verdicts []judge.Verdict
	for b.Loop() {
		held, verdicts = nil, nil
		lineup := workshop.Must(j.BeginLineup(ctx, p, original, sources))
		for i, source := range sources {
			if lineup.IsCheap(i) {
				held = append(held, source)
				verdicts = append(verdicts, workshop.Must(lineup.Judge(ctx, i, c, limit)).Verdict)
			}
		}
		lineup.Close()
	}
	together := b.Elapsed().Seconds() / float64(b.N*len(held))

	began, differences := time.Now(), 0
	for sample := range sampled {
		i := sample * len(held) / sampled
		solution := judge.Solution{Language: original.Language, Source: held[i]}
		trial := workshop.Must(j.Begin(ctx, p, solution, lang.Plain))
		trial.TimeLimit = 10 * limit // A runtime's start counts here.
		if verdict := workshop.Must(trial.Judge(ctx, c)).Verdict; verdict != verdicts[i] {
			differences++
		}
		trial.Close()
	}
	alone := time.Since(began).Seconds() / sampled
	b.ReportMetric(float64(len(sources)), "sources")
	b.ReportMetric(float64(len(held)), "held")
	b.ReportMetric(1000*together, "ms/source")
	b.ReportMetric(alone/together, "times-faster")
	b.ReportMetric(float64(differences), "differences")
}
