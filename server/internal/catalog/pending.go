// Package catalog holds the rules for problems, their tests, and the languages on offer.
// THIS FILE IS TEMPORARY: it fixes the API while the bodies are written.
package catalog

import (
	"context"
	"errors"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
)

var errPending = errors.New("not written yet")

// MaxInputBytes bounds the typed input of one request.
const MaxInputBytes = 16 << 20

// Service applies the rules. Refusals are *refusal.Error.
type Service struct{}

// Standing is how far the viewer has come with a problem.
type Standing string

// The standings.
const (
	Untried   Standing = "untried"
	Attempted Standing = "attempted"
	Solved    Standing = "solved"
)

// Entry is a problem as one viewer sees it.
type Entry struct {
	*problem.Problem
	Points   int
	Standing Standing
	// Revision starts at 1, and grows with each change of the added tests.
	Revision int64
	// Judged and Accepted count everyone's submissions, and Solvers people. JE is not counted.
	Judged, Accepted, Solvers int64
}

// AddedTest is a test that an admin added.
type AddedTest struct {
	// ID numbers the problem's added tests, and survives an edit.
	ID int64
	// TestPreview has a name such as "added-3". Its texts are cut only in lists.
	judge.TestPreview
	Author    string
	ChangedAt time.Time
}

// Tests is all that a problem's submissions are judged on, fresh tests aside.
type Tests struct {
	Revision int64
	// Own holds the examples, edges and generated tests.
	Own   []judge.TestPreview
	Added []AddedTest
	// Outdated counts the submissions that were judged on an older revision (or got JE) and are not
	// queued: offer a rejudge when there are any. Waiting counts those that are queued or being judged.
	Outdated, Waiting int64
}

// Problems lists the catalogue in its order.
func (s *Service) Problems(ctx context.Context, viewer access.Viewer) ([]Entry, error) {
	return nil, errPending
}

// Problem returns one problem.
func (s *Service) Problem(ctx context.Context, viewer access.Viewer, slug string) (Entry, error) {
	return Entry{}, errPending
}

// Languages lists the languages on offer, in display order.
func (s *Service) Languages(ctx context.Context) []judge.Language { return nil }

// AllLanguages also lists those that this host lacks, with their remedies.
func (s *Service) AllLanguages(ctx context.Context) []judge.Language { return nil }

// Stubs maps each language on offer to the code that a learner starts from.
func (s *Service) Stubs(ctx context.Context, p *problem.Problem) map[string]string { return nil }

// Isolation describes the sandbox. When it is not Available, runs and submissions are refused.
func (s *Service) Isolation() judge.Isolation { return judge.Isolation{Available: true} }

// Tests lists a problem's tests for an admin.
func (s *Service) Tests(ctx context.Context, viewer access.Viewer, slug string) (Tests, error) {
	return Tests{}, errPending
}

// OwnTest returns one of Tests.Own whole, for an admin.
func (s *Service) OwnTest(ctx context.Context, viewer access.Viewer, slug, name string) (judge.Test, error) {
	return judge.Test{}, errPending
}

// AddedTest returns one of Tests.Added whole, for an admin.
func (s *Service) AddedTest(ctx context.Context, viewer access.Viewer, slug string, id int64) (AddedTest, error) {
	return AddedTest{}, errPending
}

// AddTest validates an input, has the reference answer it, and makes a revision. expected may be empty.
// Refusals have Field "input" or "expected" (then with Reference and Typed); a duplicate is a Conflict.
func (s *Service) AddTest(ctx context.Context, viewer access.Viewer, slug, input, expected string) (AddedTest, error) {
	return AddedTest{}, errPending
}

// EditTest is AddTest in place of an added test.
func (s *Service) EditTest(ctx context.Context, viewer access.Viewer, slug string, id int64, input, expected string) (AddedTest, error) {
	return AddedTest{}, errPending
}

// RemoveTest removes an added test, and makes a revision.
func (s *Service) RemoveTest(ctx context.Context, viewer access.Viewer, slug string, id int64) error {
	return errPending
}
