// Package verify answers whether a problem is fit to publish. It gathers every
// fault in one run, and does not stop at the first.
package verify

import (
	"context"
	"errors"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Options choose what is verified besides the problem itself.
type Options struct {
	// Mutate also judges small mutations of accepted solutions, which takes minutes.
	Mutate bool `json:"mutate"`
	// Added are the tests that admins added.
	Added []judge.Test `json:"added"`
}

// Section is one part of the report. It is sound when it has no faults.
type Section struct {
	Title  phrase.Text   `json:"title"`
	Faults []phrase.Text `json:"faults"`
	// Notes hold figures, and what could not be checked on this host.
	Notes []phrase.Text `json:"notes"`
}

func newSection(en, zh string) Section { return Section{Title: phrase.New(en, zh)} }

func (s *Section) fault(en, zh string, args ...any) {
	s.Faults = append(s.Faults, phrase.New(en, zh, args...))
}

func (s *Section) note(en, zh string, args ...any) {
	s.Notes = append(s.Notes, phrase.New(en, zh, args...))
}

// reasonOf is phrase.Of that also reads the failure of an admin's program.
func reasonOf(err error) phrase.Text {
	if failure, ok := errors.AsType[*loader.Failure](err); ok {
		return failure.Reason
	}
	return phrase.Of(err)
}

// Report gathers every fault of one problem.
type Report struct {
	Slug     string    `json:"slug"`
	Sections []Section `json:"sections"`
	Mutation *Mutation `json:"mutation,omitempty"`
}

// Sound reports whether no section has a fault.
func (r Report) Sound() bool {
	return !slices.ContainsFunc(r.Sections, func(s Section) bool { return len(s.Faults) > 0 })
}

// Problem makes the health report. An error means that it could not be made.
func Problem(ctx context.Context, j *judge.Judge, p *problem.Problem, options Options) (Report, error) {
	if isolation := j.Isolation(); !isolation.Available {
		return Report{}, phrase.New("%s %s", "%s%s", isolation.Summary, isolation.Remedy)
	}
	survey := newSurvey(p)
	inputs := survey.visitAll(ctx, options.Added)
	report := Report{Slug: p.Slug, Sections: []Section{statement(p), inputs}}
	if survey.reach != nil {
		report.Sections = append(report.Sections, reachSection(p, survey.reach))
	}
	report.Sections = append(report.Sections, examples(ctx, p), survey.checkerSection())

	filed := filedSolutions{judge: j, problem: p, added: options.Added}
	verdicts, margins := filed.judgeAll(ctx)
	report.Sections = append(report.Sections, verdicts, margins)
	if options.Mutate {
		mutation, section := filed.mutate(ctx)
		report.Mutation, report.Sections = &mutation, append(report.Sections, section)
	}
	return report.WithSubtaskFaults(p), context.Cause(ctx)
}
