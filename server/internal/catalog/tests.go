package catalog

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// AddedTest is a test that an admin added.
type AddedTest struct {
	// ID numbers the problem's added tests, and survives an edit.
	ID int64
	// TestPreview has a name such as "added-3". Its texts are cut only in lists.
	judge.TestPreview
	// Sample says that the statement shows it.
	Sample    bool
	Author    string
	ChangedAt time.Time
}

func addedTestOf(row store.AddedTest) AddedTest {
	test := judge.Test{Name: addedName(row.Number), Origin: judge.FromAdmin, Input: row.Input, Expected: row.Expected}
	return AddedTest{
		ID: row.Number, Sample: row.Sample, Author: row.Author, ChangedAt: row.CreatedAt.Time(),
		TestPreview: judge.TestPreview{Test: test, Cut: row.Cut, InputBytes: row.InputBytes},
	}
}

func addedName(id int64) string { return fmt.Sprintf("added-%d", id) }

// Tests is all that a problem's submissions are judged on, fresh tests aside.
type Tests struct {
	Revision int64
	// Own holds the examples, edges, stored and generated tests of the newest revision.
	Own   []judge.TestPreview
	Added []AddedTest
	// Outdated counts the submissions that were judged on an older revision (or got JE) and are not
	// queued: offer a rejudge when there are any. Waiting counts those that are queued or being judged.
	Outdated, Waiting int64
}

// Tests lists a problem's tests for whoever manages the problem.
func (s *Service) Tests(ctx context.Context, viewer access.Viewer, slug string) (Tests, error) {
	p, err := s.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Tests{}, err
	}
	var own []judge.TestPreview
	if !p.Draft && p.Fault.IsZero() {
		if own, err = s.judge.Tests(ctx, p.Problem); err != nil {
			return Tests{}, fmt.Errorf("generating the tests of %s: %w", slug, err)
		}
	}
	return s.testsWith(ctx, p, own)
}

// QuickTests is Tests for a page. Own holds only the edges and generated tests,
// and none if they take a program to make.
func (s *Service) QuickTests(ctx context.Context, viewer access.Viewer, slug string) (Tests, error) {
	p, err := s.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Tests{}, err
	}
	if p.Costly || p.NoReference {
		return s.testsWith(ctx, p, nil)
	}
	tests, err := s.Tests(ctx, viewer, slug)
	tests.Own = slices.DeleteFunc(tests.Own, func(test judge.TestPreview) bool {
		return test.Origin != judge.FromEdge && test.Origin != judge.FromGenerator
	})
	return tests, err
}

// TestsLessOwn is Tests without Own, and so generates nothing.
func (s *Service) TestsLessOwn(ctx context.Context, viewer access.Viewer, slug string) (Tests, error) {
	p, err := s.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Tests{}, err
	}
	return s.testsWith(ctx, p, nil)
}

func (s *Service) testsWith(ctx context.Context, p Entry, own []judge.TestPreview) (Tests, error) {
	q := s.store.Read(ctx)
	backlog, err := q.Backlog(p.Slug)
	if err != nil {
		return Tests{}, err
	}
	tests := Tests{Revision: backlog.Revision, Own: own, Outdated: backlog.Outdated, Waiting: backlog.Waiting}
	rows, err := q.AddedTestPreviews(p.Slug)
	for _, row := range rows {
		test := addedTestOf(row)
		test.Group = p.DefaultGroup
		tests.Added = append(tests.Added, test)
	}
	return tests, err
}

// OwnTest returns one of Tests.Own whole, for whoever manages the problem.
func (s *Service) OwnTest(ctx context.Context, viewer access.Viewer, slug, name string) (judge.Test, error) {
	p, err := s.FindManaged(ctx, viewer, slug)
	if err != nil {
		return judge.Test{}, err
	}
	if p.Draft || !p.Fault.IsZero() {
		return judge.Test{}, noSuchTest(name)
	}
	test, found, err := s.judge.Test(ctx, p.Problem, name)
	if err != nil {
		return judge.Test{}, fmt.Errorf("generating a test of %s: %w", slug, err)
	}
	if !found {
		return judge.Test{}, noSuchTest(name)
	}
	return test, nil
}

// AddedTest returns one of Tests.Added whole, for whoever manages the problem.
func (s *Service) AddedTest(ctx context.Context, viewer access.Viewer, slug string, id int64) (AddedTest, error) {
	if _, err := s.FindManaged(ctx, viewer, slug); err != nil {
		return AddedTest{}, err
	}
	return readAddedTest(s.store.Read(ctx), slug, id)
}

func readAddedTest(q store.Queries, slug string, id int64) (AddedTest, error) {
	row, found, err := q.AddedTest(slug, id)
	if err == nil && !found {
		err = noSuchTest(addedName(id))
	}
	return addedTestOf(row), err
}

func noSuchTest(name string) error {
	return refusal.New(refusal.NotFound, "this problem has no test %q", "本题没有测试 %q", value.Abbreviate(name))
}

// NewestTests returns a problem's newest revision with its added tests, as a task holds them.
func NewestTests(q store.Queries, slug string) (revision int64, tests []judge.Test, err error) {
	recorded, err := q.Problem(0, slug)
	if err != nil {
		return 0, nil, err
	}
	tests, err = AddedTestsAt(q, slug, recorded.Revision)
	return recorded.Revision, tests, err
}

// WholeAddedTests returns the added tests of a revision, with their marks.
func WholeAddedTests(q store.Queries, slug string, revision int64) (tests []AddedTest, err error) {
	rows, err := q.AddedTests(slug, revision)
	for _, row := range rows {
		tests = append(tests, addedTestOf(row))
	}
	return tests, err
}

// AddedTestsAt returns the added tests of a revision, as the judge takes them.
func AddedTestsAt(q store.Queries, slug string, revision int64) (tests []judge.Test, err error) {
	rows, err := q.AddedTests(slug, revision)
	for _, row := range rows {
		tests = append(tests, addedTestOf(row).Test)
	}
	return tests, err
}
