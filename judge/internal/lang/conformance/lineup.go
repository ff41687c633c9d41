package conformance

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/workshop"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// The files of _corpus/lineup are right solutions, named as those of _corpus/observed are. Comments give edits of
// their own lines, with the verdict that each earns on the problem's first example, as in "// WA: += => -=".
// With "WA alone:", the edit is one that no batch can hold.
var editPattern = regexp.MustCompile(`^(AC|WA|RE|TLE|CE)( alone)?: (.*?) => (.*?)\s*$`)

type edit struct {
	name, source string
	verdict      judge.Verdict
	alone        bool
}

func edits(source string) []edit {
	all := []edit{{name: "none", source: source, verdict: judge.Accepted}}
	at := 0
	for line := range strings.Lines(source) {
		for _, comment := range commentStart.Split(line, -1)[1:] {
			match := editPattern.FindStringSubmatch(comment)
			if match == nil {
				continue
			}
			edited := source[:at] + strings.Replace(line, match[3], match[4], 1) + source[at+len(line):]
			all = append(all, edit{
				name: strings.TrimSpace(match[0]), source: edited,
				verdict: judge.Verdict(match[1]), alone: match[2] != "",
			})
		}
		at += len(line)
	}
	return all
}

// problemsBySlug has problems, and "sum" for a whole program.
func problemsBySlug(w workshop.Workshop) map[string]*problem.Problem {
	tasks := map[string]*problem.Problem{"sum": w.Load(summing(w, pack.Limits{TimeMS: 3000}))}
	for _, p := range problems {
		tasks[p.Slug] = p
	}
	return tasks
}

// editTime is the limit for an edited source.
const editTime = 500 * time.Millisecond

func (s suite) lineups(t *testing.T) map[string]problem.Solution {
	required := []string{"sum/messy", "total/messy", "counter/plain"}
	switch {
	case s.toolchain.Lineup.Muster == nil:
		required = nil
	case s.language.WholeOnly:
		required = required[:1]
	}
	return s.read(t, "_corpus/lineup/", required)
}

func (s suite) testLineups(t *testing.T) {
	tasks := problemsBySlug(workshop.New(t, s.judge))
	for name, filed := range s.lineups(t) {
		if !s.takes(name, sampledLineups) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s.checkLineup(t, tasks[filepath.Dir(name)], filed.Source)
		})
	}
}

// testEditsAlone is the control of testLineups: each edit earns the same verdict when it is compiled by itself.
func (s suite) testEditsAlone(t *testing.T) {
	tasks := problemsBySlug(workshop.New(t, s.judge))
	for name, filed := range s.lineups(t) {
		p := tasks[filepath.Dir(name)]
		c := workshop.Must(s.judge.OwnCases(t.Context(), p))[0]
		for _, e := range edits(filed.Source) {
			trial := workshop.Must(s.judge.Begin(t.Context(), p, s.solution(e.source), lang.Plain))
			trial.TimeLimit = editTime
			if got := workshop.Must(trial.Judge(t.Context(), c)); got.Verdict != e.verdict {
				t.Errorf("%s: %q gets %s: %s", name, e.name, got.Verdict, got.Message.En)
			}
			trial.Close()
		}
	}
}

// checkLineup goes through the lineup twice, as no source may depend on those that ran before it.
func (s suite) checkLineup(t *testing.T, p *problem.Problem, source string) {
	all, c := edits(source), workshop.Must(s.judge.OwnCases(t.Context(), p))[0]
	var sources []string
	for _, e := range all {
		sources = append(sources, e.source)
	}
	lineup := workshop.Must(s.judge.BeginLineup(t.Context(), p, s.solution(source), sources))
	defer lineup.Close()
	for pass := range 2 {
		for i, e := range all {
			if pass > 0 && e.verdict == judge.TimeLimitExceeded {
				continue
			}
			if got := workshop.Must(lineup.Judge(t.Context(), i, c, editTime)); got.Verdict != e.verdict {
				t.Errorf("%q in the lineup gets %s: %s", e.name, got.Verdict, got.Message.En)
			}
			if lineup.IsCheap(i) == e.alone {
				t.Errorf("%q shares a build: %v", e.name, e.alone)
			}
		}
	}
}

func (s suite) solution(source string) judge.Solution {
	return judge.Solution{Language: s.language.ID, Source: source}
}
