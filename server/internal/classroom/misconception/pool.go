package misconception

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// maxInputBytes is the size beyond which a case is not small.
	maxInputBytes = 400
	// maxPool bounds the pool at two runs for each submission.
	maxPool = 2 * judge.MaxRunInputs
)

// survey is what is stored of one failing submission.
type survey struct {
	// Named says that its mistake's name has been looked for. A stored survey without that is made anew.
	Named bool `json:"named"`
	// Known is the filed mistake that it makes, if any. Cause is that of its own counterexample, or its failed test.
	Known *finding.Finding `json:"known,omitempty"`
	Cause *finding.Finding `json:"cause,omitempty"`
	// Own is its own counterexample, or nil if it has no small one.
	Own *judge.Test `json:"own"`
	// Results are by input.
	Results map[string]result `json:"results"`
}

// result is what a submission did on one input.
type result struct {
	// Verdict is empty if the input is no longer legal, and JE if the judge failed.
	Verdict  judge.Verdict    `json:"verdict"`
	Expected string           `json:"expected,omitempty"`
	Actual   string           `json:"actual,omitempty"`
	Message  phrase.Text      `json:"message,omitzero"`
	Cause    *finding.Finding `json:"cause,omitempty"`
}

// failure is the verdict if that is the submission's fault, and otherwise empty.
func (r result) failure() judge.Verdict {
	if r.Verdict == judge.Accepted || r.Verdict == judge.JudgeError {
		return ""
	}
	return r.Verdict
}

// subject is a failing submission. Its Survey is nil until its own counterexample has been looked for.
type subject store.Surveyed[survey]

func (s subject) result(c judge.Test) (r result, known bool) {
	if s.Survey != nil {
		r, known = s.Survey.Results[c.Input]
	}
	return r, known
}

func (s subject) failure(c judge.Test) judge.Verdict {
	r, _ := s.result(c)
	return r.failure()
}

func (s subject) lacks(c judge.Test) bool {
	_, known := s.result(c)
	return !known
}

// signature is how it fails on each case, and is empty if it fails none. A crash and a wrong answer are different mistakes.
func (s subject) signature(pool []judge.Test) string {
	var signature strings.Builder
	for _, c := range pool {
		signature.WriteString(string(s.failure(c)))
		signature.WriteByte(' ')
	}
	return strings.TrimRight(signature.String(), " ")
}

// stray returns its own counterexample if the pool lacks that, unless it turned out not to fail there.
func (s subject) stray(pool []judge.Test) (own judge.Test, ok bool) {
	if s.Survey == nil || s.Survey.Own == nil {
		return own, false
	}
	own = *s.Survey.Own
	return own, !includes(pool, own) && (s.lacks(own) || s.failure(own) != "")
}

func includes(cases []judge.Test, c judge.Test) bool {
	return slices.ContainsFunc(cases, func(other judge.Test) bool { return other.Input == c.Input })
}

func smallestFirst(a, b judge.Test) int {
	return cmp.Or(len(a.Input)-len(b.Input), strings.Compare(a.Input, b.Input))
}

// step is the work that comes next. At most one of its parts is set, and none once the map is complete.
type step struct {
	// search lists the subjects whose own counterexample must be looked for.
	search []subject
	// pool replaces the pool.
	pool []judge.Test
	runs []run
}

type run struct {
	subject
	cases []judge.Test
}

func (s step) isLast() bool { return len(s.search)+len(s.pool)+len(s.runs) == 0 }

// nextStep is a pure function of what is stored, so work may stop anywhere and go on later.
//
// Every case that joins the pool costs a run of every submission. So a newcomer's counterexample joins only if it tells
// something: the newcomer fails like nobody else, or like somebody who passes that case.
func nextStep(subjects []subject, pool []judge.Test) (next step) {
	for _, s := range subjects {
		if s.Survey == nil {
			next.search = append(next.search, s)
		}
	}
	if len(next.search) > 0 {
		return next
	}
	if len(pool) == 0 {
		if next.pool = admit(nil, subjects); len(next.pool) > 0 {
			return next
		}
	}
	for _, s := range subjects {
		cases := slices.DeleteFunc(slices.Clone(pool), func(c judge.Test) bool { return !s.lacks(c) })
		if own, ok := s.stray(pool); ok && s.lacks(own) {
			cases = append(cases, own)
		}
		if len(cases) > 0 {
			next.runs = append(next.runs, run{s, cases})
		}
	}
	if len(next.runs) > 0 {
		return next
	}
	telling, checks := weighStrays(subjects, pool)
	if len(checks) > 0 || len(telling) == 0 {
		return step{runs: checks}
	}
	// A case that only an earlier submission failed gives up its place.
	kept := slices.DeleteFunc(slices.Clone(pool), func(c judge.Test) bool {
		return !slices.ContainsFunc(subjects, func(s subject) bool { return s.failure(c) != "" })
	})
	if grown := admit(kept, telling); len(grown) > len(kept) {
		next.pool = grown
	}
	return next
}

// weighStrays finds the subjects whose own counterexample would tell something, or the runs that are needed to know.
func weighStrays(subjects []subject, pool []judge.Test) (telling []subject, checks []run) {
	for _, alike := range partition(subjects, func(s subject) string { return s.signature(pool) }) {
		for i, s := range alike {
			own, ok := s.stray(pool)
			if !ok {
				continue
			}
			if len(alike) == 1 || s.signature(pool) == "" {
				telling = append(telling, s)
				continue
			}
			peer := alike[0]
			if i == 0 {
				peer = alike[1]
			}
			if peer.lacks(own) {
				checks = addCheck(checks, peer, own)
			} else if peer.failure(own) != s.failure(own) {
				telling = append(telling, s)
			}
		}
	}
	return telling, checks
}

func addCheck(checks []run, peer subject, c judge.Test) []run {
	at := slices.IndexFunc(checks, func(r run) bool { return r.SubmissionID == peer.SubmissionID })
	if at < 0 {
		return append(checks, run{peer, []judge.Test{c}})
	}
	if !includes(checks[at].cases, c) {
		checks[at].cases = append(checks[at].cases, c)
	}
	return checks
}

// admit adds as many of the subjects' own counterexamples as one run takes, the most often found first.
func admit(pool []judge.Test, subjects []subject) []judge.Test {
	var candidates []judge.Test
	finders := map[string]int{}
	for _, s := range subjects {
		if own, ok := s.stray(pool); ok {
			if finders[own.Input]++; finders[own.Input] == 1 {
				candidates = append(candidates, own)
			}
		}
	}
	slices.SortFunc(candidates, func(a, b judge.Test) int { return cmp.Or(finders[b.Input]-finders[a.Input], smallestFirst(a, b)) })
	return slices.Concat(pool, candidates[:min(len(candidates), judge.MaxRunInputs, maxPool-len(pool))])
}

// partition keeps the order of the items, and of the parts by their first items.
func partition[T any, Key comparable](items []T, keyOf func(T) Key) (parts [][]T) {
	places := map[Key]int{}
	for _, item := range items {
		key := keyOf(item)
		if _, known := places[key]; !known {
			places[key], parts = len(parts), append(parts, nil)
		}
		parts[places[key]] = append(parts[places[key]], item)
	}
	return parts
}
