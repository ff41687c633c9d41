package contest

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// Problem is one of a contest's problems as one viewer sees it.
type Problem struct {
	Label string
	// Slug and Title are empty for a hidden problem that the viewer may not see.
	Slug  string
	Title phrase.Text
	// Own is how the viewer stands on it, frozen or not.
	Own Cell
}

// labelOf gives the letter of a contest's problem, counting from zero.
func labelOf(position int) string { return string(rune('A' + position)) }

func slugsOf(pins []store.ContestProblem) []string {
	slugs := make([]string, len(pins))
	for i, pin := range pins {
		slugs[i] = pin.Problem
	}
	return slugs
}

// pins are none before the start, but for a manager.
func (c Contest) pins(q store.Queries) ([]store.ContestProblem, error) {
	if c.Phase == Upcoming && !c.Managed {
		return nil, nil
	}
	return q.ContestProblems(c.ID)
}

func (c Contest) pinOf(q store.Queries, slug string) (store.ContestProblem, error) {
	pins, err := c.pins(q)
	if at := slices.Index(slugsOf(pins), slug); at >= 0 {
		return pins[at], nil
	}
	return store.ContestProblem{}, cmp.Or[error](err,
		refusal.New(refusal.NotFound, "this contest has no problem %q", "这场比赛没有 %q 这道题", value.Abbreviate(slug)).At("problem"))
}

// Problems lists a contest's problems. Before the start only its managers get any.
func (s *Service) Problems(ctx context.Context, c Contest) ([]Problem, error) {
	q := s.parts.Store.Read(ctx)
	pins, err := c.pins(q)
	if len(pins) == 0 {
		return nil, err
	}
	own, err := c.ownRow(q, slugsOf(pins))
	if err != nil {
		return nil, err
	}
	problems := make([]Problem, len(pins))
	for i, pin := range pins {
		problems[i] = Problem{Label: labelOf(i), Own: own.Cells[i]}
		if entry, err := s.pinned(ctx, c.viewer, pin); err == nil {
			problems[i].Slug, problems[i].Title = entry.Slug, entry.Title
		} else if !refusal.Is(err, refusal.NotFound) {
			return nil, err
		}
	}
	return problems, nil
}

func (s *Service) pinned(ctx context.Context, viewer access.Viewer, pin store.ContestProblem) (catalog.Entry, error) {
	entry, err := s.parts.Catalog.Problem(ctx, viewer, pin.Problem)
	if err != nil {
		return catalog.Entry{}, err
	}
	return s.parts.Catalog.AtRevision(ctx, entry, pin.Revision)
}

// Entry returns one of the problems at the contest's revision, for a contestant from the start on, and for a manager.
func (s *Service) Entry(ctx context.Context, c Contest, slug string) (catalog.Entry, error) {
	if err := c.requireContestant(); err != nil {
		return catalog.Entry{}, err
	}
	if c.Phase == Upcoming && !c.Managed {
		return catalog.Entry{}, c.requireCompeting()
	}
	pin, err := c.pinOf(s.parts.Store.Read(ctx), slug)
	if err != nil {
		return catalog.Entry{}, err
	}
	return s.pinned(ctx, c.viewer, pin)
}

func (c Contest) requireCompeting() error {
	switch {
	case c.Competing:
		return nil
	case c.Phase == Upcoming:
		return refusal.New(refusal.Conflict, "the contest has not started", "比赛尚未开始").At("contest")
	case c.Phase == Running:
		return refusal.New(refusal.Forbidden, "join the contest first; to test a problem without competing, submit on its own page",
			"请先报名参赛；如果只想试题而不参赛，请在题目自己的页面提交").At("contest")
	}
	return refusal.New(refusal.Conflict, "the contest has ended; to practise, submit on the problem's own page",
		"比赛已结束；如需练习，请在题目自己的页面提交").At("contest")
}

// Run is submission.Service.Run on the contest's revision.
func (s *Service) Run(ctx context.Context, c Contest, slug string, solution judge.Solution, inputs []string) (judge.RunReport, error) {
	entry, err := s.Entry(ctx, c, slug)
	if err != nil {
		return judge.RunReport{}, err
	}
	return s.parts.Submissions.RunInContest(ctx, c.viewer, entry, solution, inputs)
}

// Submit counts by the moment at which the submission is stored, however long it then waits for its verdict.
func (s *Service) Submit(ctx context.Context, c Contest, slug string, solution judge.Solution) (submission.Summary, error) {
	entry, err := s.Entry(ctx, c, slug)
	if err != nil {
		return submission.Summary{}, err
	}
	defer s.parts.Queue.Announce(entriesOf(c.ID))
	summary, err := s.parts.Submissions.SubmitInContest(ctx, c.viewer, entry, solution, func(tx store.Tx, sent store.Submission) error {
		then, err := find(tx.Queries, c.viewer, c.ID, sent.CreatedAt)
		if err == nil {
			err = then.requireCompeting()
		}
		if err == nil {
			_, err = then.pinOf(tx.Queries, slug)
		}
		if err == nil {
			err = then.requireNoOtherAtStake(tx.Queries, slug)
		}
		if err != nil {
			return err
		}
		return tx.AddContestSubmission(c.ID, sent, then.Virtual != nil)
	})
	summary.ContestID = c.ID
	return summary, err
}

// AtStake gives the contest in which the viewer is competing on a problem now, or 0.
func (s *Service) AtStake(ctx context.Context, viewer access.Viewer, entry catalog.Entry) (int64, error) {
	if !viewer.SignedIn() {
		return 0, nil
	}
	id, _, err := s.parts.Store.Read(ctx).ContestAtStake(viewer.ID, entry.Slug)
	return id, err
}

// requireNoOtherAtStake keeps a virtual contest from serving as practice for a real one.
func (c Contest) requireNoOtherAtStake(q store.Queries, slug string) error {
	if c.Virtual == nil {
		return nil
	}
	return submission.RequireNotCompeting(q, c.viewer.ID, slug)
}

// Submissions pages through the viewer's own or, for a manager, everyone's. slug may be empty.
func (s *Service) Submissions(ctx context.Context, c Contest, filter submission.Filter, request paging.Request) (paging.Page[submission.Summary], error) {
	userID, err := c.viewer.ID, c.requireContestant()
	if filter.Everyone {
		userID, err = 0, c.RequireManager()
	}
	if err != nil {
		return paging.Page[submission.Summary]{}, err
	}
	return s.parts.Submissions.ListInContest(ctx, c.ID, userID, filter.Problem, request)
}

// Oversight is one of a contest's problems as its managers see it.
type Oversight struct {
	Label string
	// Entry is the newest revision, and Pinned the one on which the contest judges.
	catalog.Entry
	Pinned int64
	// Waiting of the Submissions are in the queue, and on Failed the judge gave up.
	Submissions, Waiting, Failed int64
	// Shown says that an assignment or another contest shows it to people before this one ends.
	Shown bool
}

// Oversee lists the problems for a manager.
func (s *Service) Oversee(ctx context.Context, c Contest) (problems []Oversight, err error) {
	if err := c.RequireManager(); err != nil {
		return nil, err
	}
	q := s.parts.Store.Read(ctx)
	pins, err := q.ContestProblems(c.ID)
	if err != nil {
		return nil, err
	}
	loads, err := q.ContestLoads(c.ID)
	if err != nil {
		return nil, err
	}
	shown, err := q.ShownElsewhere(c.row)
	if err != nil {
		return nil, err
	}
	for i, pin := range pins {
		entry, err := s.parts.Catalog.Problem(ctx, c.viewer, pin.Problem)
		if refusal.Is(err, refusal.NotFound) {
			continue // a built-in that this build lacks
		} else if err != nil {
			return nil, err
		}
		one := Oversight{Label: labelOf(i), Entry: entry, Pinned: pin.Revision, Shown: slices.Contains(shown, pin.Problem)}
		if at := slices.IndexFunc(loads, func(load store.ContestLoad) bool { return load.Problem == pin.Problem }); at >= 0 {
			one.Submissions, one.Waiting, one.Failed = loads[at].Submissions, loads[at].Waiting, loads[at].Failed
		}
		problems = append(problems, one)
	}
	return problems, nil
}

// Rejudge queues the contest's submissions of a problem again, for a manager, and says how many there are.
// With newest, the contest first moves to the problem's newest revision. Each keeps its result until it has a new one.
func (s *Service) Rejudge(ctx context.Context, viewer access.Viewer, id int64, slug string, newest bool) (queued int64, err error) {
	err = s.manage(ctx, viewer, id, func(tx store.Tx, c Contest) (err error) {
		if _, err = c.pinOf(tx.Queries, slug); err == nil {
			err = s.parts.Catalog.RequireIsolation()
		}
		if err == nil && newest {
			err = tx.PinNewest(id, slug)
		}
		if err == nil {
			queued, err = tx.AddContestRejudges(id, slug)
		}
		if err != nil {
			return err
		}
		if newest {
			return c.record(tx, "moved contest %d, %s, to the newest revision of %s", "将比赛 %d（%s）中的 %s 更新到最新版本", slug)
		}
		return c.record(tx, "rejudged in contest %d, %s: %s", "重测了比赛 %d（%s）中的 %s", slug)
	})
	return queued, err
}

// Warnings say what may spoil a contest that has not ended, or has left it unfinished.
func Warnings(c Contest, problems []Oversight) (warnings []phrase.Text) {
	warn := func(applies func(Oversight) bool, en, zh string) {
		var labels []string
		for _, p := range problems {
			if applies(p) {
				labels = append(labels, p.Label)
			}
		}
		if labels != nil {
			warnings = append(warnings, phrase.New(en, zh, strings.Join(labels, ", ")))
		}
	}
	if c.Phase != Ended {
		warn(func(p Oversight) bool { return p.BuiltIn },
			"%s: the tests and solutions of a built-in problem are public, in Duipai's source code.", "%s：内置题目的测试和题解是公开的，就在 Duipai 的源代码中。")
		warn(func(p Oversight) bool { return !p.BuiltIn && p.Package.BuiltIn != "" },
			"%s: a copy has the generated tests of its built-in, whose editorial and solutions anyone can read.",
			"%s：副本使用内置原题生成的测试，而任何人都可以阅读原题的题解和解法。")
		warn(func(p Oversight) bool { return !p.BuiltIn && !p.Hidden },
			"%s: anyone can read and practise a listed problem, before the contest and outside it.", "%s：公开的题目任何人都可以在赛前或赛外阅读和练习。")
		warn(func(p Oversight) bool { return p.Hidden && p.Shown },
			"%s: an assignment or another contest has this hidden problem too, so those who are in that can read and practise it.",
			"%s：这道隐藏题目也用于某份作业或另一场比赛，其中的学生或选手可以阅读和练习。")
	}
	warn(func(p Oversight) bool { return p.Failed > 0 },
		"%s: the judge failed on some submissions, which stay pending until you rejudge.", "%s：部分提交评测出错，重测前将一直显示为待定。")
	return warnings
}
