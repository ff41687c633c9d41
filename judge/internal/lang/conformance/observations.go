package conformance

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/observe"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// The files of _corpus/observed are PROBLEM/name, where PROBLEM is one of problems, or "sum" for a whole program.
// Those of "imported" are a part of one; see importing.
// Each runs on one input, and its comments state what must be observed. A comment starts with // or #, and
// one that speaks of a line is on that line.
//
//	input: TEXT                      the input, in which \n ends a line; by default the problem's first example
//	covered, not covered             whether the line runs
//	spins                            most samples have this line, or one of the lines so marked, innermost
//	waits                            most samples have this line further out
//	step N: FACT; FACT               facts about the Nth step on this line, or with "step last" the last; see facts
//	steps: N                         how many steps are on this line
//	returns: VALUE; VALUE            the values that steps on this line show as returned, if any
//	cut                              the steps go on beyond the most that are shown
//	finding: KIND [LINE] | EN | ZH   the first finding, by default on this line, and a part of each of its messages
//	finding for INPUT: ...           the same on an input of its own, so that one file can fail in many ways
//	watched: KIND [LINE] | EN | ZH   a finding with the help of Judge.Watch
//	no finding                       the case fails, and nothing is said
var directivePattern = regexp.MustCompile(
	`(?://|#) (input|covered|not covered|spins|waits|steps|step (?:\d+|last)|cut|` +
		`returns|finding(?: for \S+)?|watched|no finding)(?:: (.*?))?\s*$`)

// directive is such a comment. One line may have several, each with its own // or #.
type directive struct {
	line       int
	name, text string
}

var commentStart = regexp.MustCompile(`(?:^|\s)(?://|#) `)

func directives(source string) (all []directive) {
	for i, line := range strings.Split(source, "\n") {
		for _, comment := range commentStart.Split(line, -1)[1:] {
			match := directivePattern.FindStringSubmatch("# " + comment)
			if match != nil {
				all = append(all, directive{line: i + 1, name: match[1], text: match[2]})
			}
		}
	}
	return all
}

// specimen is a file of _corpus/observed.
type specimen struct {
	judge      *judge.Judge
	problem    *problem.Problem
	solution   judge.Solution
	directives []directive
}

func (s suite) testObservations(t *testing.T) {
	w := workshop.New(t, s.judge)
	tasks := problemsBySlug(w)
	tasks["imported"] = s.importing(w)
	corpus := s.read(t, "_corpus/observed/", nil)
	sample, unstated := s.sampleOfObserved(corpus)
	if len(unstated) > 0 {
		t.Errorf("no file of _corpus/observed states %q", unstated)
	}
	for name, filed := range corpus {
		if !s.takes(name, sample) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s.needOptionalPart(t, filed)
			if asked := s.lackedVersion(filed); asked != "" {
				t.Skipf("it takes %s", asked)
			}
			specimen{
				judge: s.judge, problem: tasks[filepath.Dir(name)], directives: directives(filed.Source),
				solution: s.solution(filed.Source),
			}.check(t)
		})
	}
}

// importing is "sum" with a main file of its own, which is _corpus/main if the language has one.
func (s suite) importing(w workshop.Workshop) *problem.Problem {
	p := *w.Load(summing(w, pack.Limits{TimeMS: 3000}))
	entry := "main" + s.language.Extension
	source, _ := os.ReadFile("_corpus/" + entry) // Without it, no file of "imported" can pass.
	p.Frames = map[string]problem.Frame{s.language.ID: {
		Entry: entry, SourceName: "mine" + s.language.Extension, Files: map[string]string{entry: string(source)},
	}}
	return &p
}

// requiredDirectives show that each instrument of the language works, and so do its explanations.
func (s suite) requiredDirectives() (required []string) {
	for instrument, directives := range map[lang.Instrument][]string{
		lang.Covered: {"covered", "not covered"}, lang.Sampled: {"spins"}, lang.Traced: {"step"},
	} {
		if _, exists := s.toolchain.Variants[instrument]; exists {
			required = append(required, directives...)
		}
	}
	if s.descriptor.Explain != nil {
		required = append(required, "finding")
	}
	return required
}

func (s specimen) check(t *testing.T) {
	checked := false
	for _, check := range []struct {
		title      string
		instrument lang.Instrument
		names      []string
		run        func(*testing.T, *judge.Trial, []directive)
	}{
		{"covered", lang.Covered, []string{"covered", "not covered"}, s.checkCoverage},
		{"sampled", lang.Sampled, []string{"spins", "waits"}, s.checkSamples},
		{"traced", lang.Traced, []string{"step", "returns", "cut"}, s.checkSteps},
		{"explained", lang.Plain, []string{"finding", "no finding"}, s.checkFindings},
		{"watched", lang.Plain, []string{"watched"}, s.checkWatched},
	} {
		wanted := s.named(check.names...)
		if len(wanted) == 0 {
			continue
		}
		checked = true
		t.Run(check.title, func(t *testing.T) {
			check.run(t, s.begin(t, check.instrument), wanted)
		})
	}
	if !checked {
		t.Error("the file states nothing")
	}
}

// named returns the directives whose names start in one of the given ways.
func (s specimen) named(starts ...string) []directive {
	return slices.DeleteFunc(slices.Clone(s.directives), func(d directive) bool {
		return !slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(d.name, start) })
	})
}

func (s specimen) begin(t *testing.T, instrument lang.Instrument) *judge.Trial {
	trial := workshop.Must(s.judge.Begin(t.Context(), s.problem, s.solution, instrument))
	t.Cleanup(trial.Close)
	if !trial.Compiled() {
		t.Fatalf("it does not compile: %s", workshop.Explanation(workshop.Must(s.judge.SubmitFiled(
			t.Context(), s.problem, problem.Solution{Language: s.solution.Language, Source: s.solution.Source}, nil))))
	}
	return trial
}

func (s specimen) testCase(t *testing.T) judge.TestCase {
	c := workshop.Must(s.judge.OwnCases(t.Context(), s.problem))[0]
	for _, d := range s.named("input") {
		c = workshop.Must(s.judge.TypedCase(t.Context(), s.problem, strings.ReplaceAll(d.text, `\n`, "\n")))
	}
	return c
}

func (s specimen) attempt(t *testing.T, trial *judge.Trial) judge.Attempt {
	return workshop.Must(trial.Judge(t.Context(), s.testCase(t)))
}

// endlessTime is how long a file that spins is left to run.
const endlessTime = 600 * time.Millisecond

// checkCoverage runs the case twice, as the second must not depend on what the first has reached.
func (s specimen) checkCoverage(t *testing.T, trial *judge.Trial, wanted []directive) {
	if len(s.named("spins")) > 0 {
		trial.TimeLimit = endlessTime
	}
	for range 2 {
		attempt := s.attempt(t, trial)
		covered := observe.Covered(attempt.Observed)
		for _, d := range wanted {
			if covered[d.line] != (d.name == "covered") {
				t.Errorf("line %d should be %s, in %v; %s %s",
					d.line, d.name, covered, attempt.Verdict, attempt.Message.En)
			}
		}
	}
}

func (s specimen) checkSamples(t *testing.T, trial *judge.Trial, wanted []directive) {
	trial.TimeLimit = endlessTime
	attempt := s.attempt(t, trial)
	samples := slices.Collect(observe.Each[observe.Sample](attempt.Observed))
	if attempt.Verdict != judge.TimeLimitExceeded || len(samples) < 5 {
		t.Fatalf("%d samples, and %s: %s", len(samples), attempt.Verdict, attempt.Message.En)
	}
	hits := map[string]int{}
	for _, sample := range samples {
		for _, d := range wanted {
			at := slices.Index(sample.Lines, d.line)
			if d.name == "spins" && at == 0 || d.name == "waits" && at > 0 {
				hits[d.name]++
			}
		}
	}
	for _, d := range wanted {
		if 2*hits[d.name] <= len(samples) {
			t.Errorf("line %d %s in %d of %d samples: %.1000s",
				d.line, d.name, hits[d.name], len(samples), attempt.Observed)
		}
	}
}

func (s specimen) checkFindings(t *testing.T, trial *judge.Trial, wanted []directive) {
	if !strings.HasPrefix(wanted[0].name, ownInput) {
		s.requireFindings(t, trial, wanted)
		return
	}
	for _, d := range wanted {
		s.directives = []directive{{name: "input", text: strings.TrimPrefix(d.name, ownInput)}}
		s.requireFindings(t, trial, []directive{d})
	}
}

const ownInput = "finding for "

func (s specimen) requireFindings(t *testing.T, trial *judge.Trial, wanted []directive) {
	shown := workshop.Must(trial.Show(s.attempt(t, trial)))
	if shown.Verdict == judge.Accepted || shown.Verdict == judge.CompileError {
		t.Fatalf("the verdict is %s", shown.Verdict)
	}
	if wanted[0].name == "no finding" {
		if len(shown.Findings) > 0 {
			t.Errorf("found %+v", shown.Findings)
		}
		return
	}
	if len(shown.Findings) < len(wanted) {
		t.Fatalf("found %+v after %s: %s", shown.Findings, shown.Verdict, shown.Message.En)
	}
	for i, d := range wanted {
		d.requireFinding(t, shown.Findings[i])
	}
}

func (s specimen) checkWatched(t *testing.T, trial *judge.Trial, wanted []directive) {
	said := workshop.Must(trial.Show(s.attempt(t, trial))).Findings
	found := workshop.Must(s.judge.Watch(t.Context(), s.problem, s.solution, s.testCase(t), said))
	if len(found) != 1 {
		t.Fatalf("found %+v", found)
	}
	wanted[0].requireFinding(t, found[0])
}

func (d directive) requireFinding(t *testing.T, got finding.Finding) {
	parts := strings.Split(d.text, " | ")
	if len(parts) != 3 {
		t.Fatalf("line %d should read finding: KIND [LINE] | EN | ZH", d.line)
	}
	kind, number, hasLine := strings.Cut(parts[0], " ")
	line := d.line
	if hasLine {
		line = workshop.Must(strconv.Atoi(number))
	}
	if string(got.Kind) != kind || got.Line != line || got.Cause == "" ||
		!strings.Contains(got.Message.En, parts[1]) || !strings.Contains(got.Message.Zh, parts[2]) {
		t.Errorf("want %s on line %d, but found %+v", d.text, line, got)
	}
	if !chinese.MatchString(got.Message.Zh) || strings.Contains(got.Message.En+got.Message.Zh, "%!") {
		t.Errorf("the message is not sound in both languages: %+v", got.Message)
	}
}
