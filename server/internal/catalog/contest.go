package catalog

import (
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// AtRevision gives an entry the statement, limits and examples of the revision that a contest has pinned.
func (s *Service) AtRevision(ctx context.Context, entry Entry, revision int64) (Entry, error) {
	if revision == entry.Revision {
		return entry, nil
	}
	q := s.store.Read(ctx)
	definedIn, err := q.DefinedIn(entry.Slug, revision)
	if err != nil {
		return Entry{}, err
	}
	l, err := s.load(q, store.Problem{Slug: entry.Slug, DefinedIn: definedIn}, false)
	if err != nil {
		return Entry{}, err
	}
	entry.Problem, entry.Package, entry.Override, entry.Fault = l.problem, l.Package, l.Override, l.fault
	entry.Revision, entry.Examples = revision, slices.Clip(l.problem.Examples)
	samples, err := q.AddedSamplesAt(entry.Slug, revision)
	for _, sample := range samples {
		entry.Examples = append(entry.Examples, problem.Example{Input: sample.Input, Output: sample.Expected})
	}
	return entry, err
}

// AddedTestsAt returns the added tests of a revision, as the judge takes them.
func AddedTestsAt(q store.Queries, slug string, revision int64) (tests []judge.Test, err error) {
	rows, err := q.AddedTests(slug, revision)
	for _, row := range rows {
		tests = append(tests, addedTestOf(row).Test)
	}
	return tests, err
}
