package catalog

import (
	"context"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxAddedBytes bounds one problem's added tests, which every judgement holds in memory.
const maxAddedBytes = 64 << 20

// AddTest validates an input, has the reference answer it, and makes a revision. expected may be empty.
// Refusals have Field "input" or "expected" (then with Reference and Typed); a duplicate is a Conflict.
func (s *Service) AddTest(ctx context.Context, viewer access.Viewer, slug, input, expected string) (AddedTest, error) {
	return s.revise(ctx, viewer, slug, input, expected, func(tx store.Tx, candidate worker.Candidate) (AddedTest, error) {
		return Adopt(tx, viewer, slug, candidate)
	})
}

// PinTest is AddTest for a script, which cannot know what the problem generates, since a new build may change that.
// An input that one of the problem's own tests has is added all the same, and sameAs names that test.
func (s *Service) PinTest(ctx context.Context, viewer access.Viewer, slug, input, expected string) (test AddedTest, sameAs string, err error) {
	test, err = s.revise(ctx, viewer, slug, input, expected, func(tx store.Tx, candidate worker.Candidate) (AddedTest, error) {
		sameAs, candidate.SameAs = candidate.SameAs, ""
		return Adopt(tx, viewer, slug, candidate)
	})
	return test, sameAs, err
}

// EditTest is AddTest in place of an added test. An edit that changes nothing makes no revision.
// seen is as for RequireTestsSeen.
func (s *Service) EditTest(
	ctx context.Context, viewer access.Viewer, slug string, id, seen int64, input, expected string,
) (AddedTest, error) {
	return s.revise(ctx, viewer, slug, input, expected, func(tx store.Tx, candidate worker.Candidate) (AddedTest, error) {
		old, err := readAddedTest(tx.Queries, slug, id)
		if err != nil || (old.Input == candidate.Input && old.Expected == candidate.Expected) {
			return old, err
		}
		if err := RequireTestsSeen(tx.Queries, slug, seen, addedName(id)); err != nil {
			return AddedTest{}, err
		}
		return put(tx, viewer, slug, id, candidate, phrase.New("changed the test %s", "修改了测试 %s", addedName(id)))
	})
}

// RemoveTest removes an added test, and makes a revision. seen is as for RequireTestsSeen.
func (s *Service) RemoveTest(ctx context.Context, viewer access.Viewer, slug string, id, seen int64) error {
	if _, err := s.FindManaged(ctx, viewer, slug); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if _, err := readAddedTest(tx.Queries, slug, id); err != nil {
			return err
		}
		if err := RequireTestsSeen(tx.Queries, slug, seen, addedName(id)); err != nil {
			return err
		}
		if _, err := tx.RemoveTest(slug, id); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Tests, slug, phrase.New("removed the test %s", "删除了测试 %s", addedName(id)))
	})
}

// AddedInputs maps the hash of each added test's input to the test's name.
func AddedInputs(q store.Queries, slug string) (map[string]string, error) {
	ids, err := q.AddedHashes(slug)
	names := make(map[string]string, len(ids))
	for hash, id := range ids {
		names[hash] = addedName(id)
	}
	return names, err
}

// RequireRoom refuses to let a problem's added tests grow by more bytes than they may.
func RequireRoom(q store.Queries, slug string, more int64) error {
	size, err := q.AddedBytes(slug)
	if err == nil && size+more > maxAddedBytes {
		return refusal.New(refusal.TooLarge, "a problem's added tests may hold %d MiB in all; remove one first",
			"每道题添加的测试合计最多 %d MiB，请先删除一个", maxAddedBytes>>20).At("input")
	}
	return err
}

func (s *Service) revise(ctx context.Context, viewer access.Viewer, slug, input, expected string,
	change func(store.Tx, worker.Candidate) (AddedTest, error),
) (test AddedTest, err error) {
	p, err := s.FindManaged(ctx, viewer, slug)
	if err != nil {
		return AddedTest{}, err
	}
	if err := p.RequirePublished(); err != nil {
		return AddedTest{}, err
	}
	candidate, err := s.Answer(ctx, viewer, p, input, expected)
	if err != nil {
		return AddedTest{}, err
	}
	if err := s.requireAgreement(ctx, p, candidate); err != nil {
		return AddedTest{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		if err := RequireSameDefinition(tx.Queries, p); err != nil {
			return err
		}
		test, err = change(tx, candidate)
		return err
	})
	return test, err
}

// requireAgreement refuses a second answer to one of the problem's own inputs, where no reference has checked it.
func (s *Service) requireAgreement(ctx context.Context, p Entry, candidate worker.Candidate) error {
	if !p.NoReference || candidate.SameAs == "" {
		return nil
	}
	own, _, err := s.judge.Test(ctx, p.Problem, candidate.SameAs)
	if err != nil || strings.TrimSpace(own.Expected) == strings.TrimSpace(candidate.Expected) {
		return err
	}
	reason := DifferentAnswers(own.Name, own.Expected, candidate.Expected)
	return &refusal.Error{Kind: refusal.Conflict, Field: "expected", Text: reason}
}

// Adopt adds a test that has been answered already, within the caller's transaction.
func Adopt(tx store.Tx, author access.Viewer, slug string, candidate worker.Candidate) (AddedTest, error) {
	id, err := tx.NextTestNumber(slug)
	if err != nil {
		return AddedTest{}, err
	}
	return put(tx, author, slug, id, candidate, phrase.New("added the test %s", "添加了测试 %s", addedName(id)))
}

func put(tx store.Tx, author access.Viewer, slug string, id int64, candidate worker.Candidate, detail phrase.Text) (AddedTest, error) {
	twin, err := TestWith(tx.Queries, slug, candidate)
	if err != nil {
		return AddedTest{}, err
	}
	if twin != "" && twin != addedName(id) {
		return AddedTest{}, DuplicateTest(twin)
	}
	if err := tx.PutTest(slug, id, author.ID, candidate.Input, candidate.Expected); err != nil {
		return AddedTest{}, err
	}
	if err := RequireRoom(tx.Queries, slug, 0); err != nil {
		return AddedTest{}, err
	}
	if err := audit.Record(tx, author, audit.Tests, slug, detail); err != nil {
		return AddedTest{}, err
	}
	return readAddedTest(tx.Queries, slug, id)
}

// DuplicateTest refuses an input that the named test has.
func DuplicateTest(name string) error {
	return refusal.New(refusal.Conflict, "the test %s has this input already", "测试 %s 已经是这个输入",
		judge.TitleOfTest(name, "")).At("input")
}

// TestWith names the test, of the problem's own or added, that has a candidate's input; it returns "" if none has.
func TestWith(q store.Queries, slug string, candidate worker.Candidate) (string, error) {
	id, found, err := q.AddedTestWith(slug, candidate.Input)
	if found {
		return addedName(id), nil
	}
	return candidate.SameAs, err
}
