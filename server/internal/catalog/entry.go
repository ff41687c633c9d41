package catalog

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Standing is how far the viewer has come with a problem.
type Standing string

// The standings.
const (
	Untried   Standing = "untried"
	Attempted Standing = "attempted"
	Solved    Standing = "solved"
)

// Entry is a problem as one viewer sees it. Only those who manage it get a Draft, and one that is Hidden reaches others only
// through a contest or an assignment.
type Entry struct {
	// Problem is the newest revision or, where Draft is set, the draft.
	*problem.Problem
	// Examples are those of Problem and, but in a list, the added tests that are samples.
	Examples []problem.Example
	// Package is what Problem was loaded from. It must not be changed.
	Package  *pack.Package
	Points   int
	Standing Standing
	// Revision is 0 until the problem is published, and grows with each publication and each change of the added tests.
	Revision int64
	// Judged and Accepted count everyone's submissions, and Solvers people. JE is not counted.
	// On an unlisted problem they are zero but for those who manage it.
	Judged, Accepted, Solvers int64
	// BuiltIn says that it came with Duipai, and Edited that it is no longer as it came. Neither decides how
	// it is judged: Package says whether it runs built-in code.
	BuiltIn, Edited bool
	Hidden          bool
	// Managed says that the viewer may edit it, and Curated that they may also hide and list it.
	Managed, Curated bool
	// Owner names, to those who manage it, the teacher who made it. It is empty for the site's own.
	Owner string
	// Draft says that Problem is the draft: it was never published, or FindDraft was asked.
	Draft bool
	// Unpublished says, to those who manage it, that the draft has changes which learners do not see yet.
	Unpublished bool
	// Outgrown says why some edits no longer fit this build's code. Package has the original's parts in their place.
	Outgrown phrase.Text
	// Sight says what the viewer may see, and why not. What it closes has been taken out of the entry.
	Sight sight.Problem
	// Fault says why it cannot be judged, as with an incomplete draft. Problem then holds little more than About.
	Fault phrase.Text
}

// showsDraft says that a problem has nothing else to show.
func showsDraft(row store.Problem) bool { return row.Revision == 0 }

func entryOf(viewer access.Viewer, allowed sight.Problem, row store.Problem, l *loaded, draft bool) Entry {
	entry := Entry{
		Problem: l.problem, Examples: l.problem.Examples, Package: l.Package, Fault: l.fault, Outgrown: l.outgrown,
		Points: row.Points, Standing: Untried, Revision: row.Revision, Judged: row.Judged, Accepted: row.Accepted, Solvers: row.Solvers,
		BuiltIn: !row.Stored, Edited: l.edited, Hidden: row.Hidden, Draft: draft,
		Managed: viewer.Manages(row.OwnerID), Curated: viewer.Admin, Sight: allowed,
	}
	if row.Solved {
		entry.Standing = Solved
	} else if row.Attempted {
		entry.Standing = Attempted
	}
	if entry.Managed {
		entry.Owner, entry.Unpublished = row.Owner, row.DraftVersion != row.PublishedVersion
	}
	if draft {
		entry.Points = ranking.Points(entry.Difficulty)
	}
	return entry.redacted()
}

// Task aims a task at the problem as the entry has it. A draft with nothing unpublished is the newest revision,
// whose tests the workers have ready.
func (e Entry) Task(task worker.Task) worker.Task {
	task.Problem = e.Slug
	if e.Draft && (e.Unpublished || e.Revision == 0) {
		task.Draft = e.Package
	} else {
		task.Revision = e.Revision
	}
	return task
}

// RequireJudgeable refuses an entry that has a Fault.
func (e Entry) RequireJudgeable() error {
	if e.Fault.IsZero() {
		return nil
	}
	return refusal.New(refusal.Conflict, "this problem cannot be judged as it stands: %s", "本题目前无法评测：%s", e.Fault)
}

// RequirePublished refuses to add tests beside a problem that has only a draft.
func (e Entry) RequirePublished() error {
	if e.Revision > 0 {
		return nil
	}
	return refusal.New(refusal.Conflict, "%s has not been published, so add the test to its draft",
		"%s 尚未发布，请把测试添加到草稿中", e.Slug)
}

// Assignable reports whether the viewer may set the problem in an assignment or a contest, and so open it to others.
func (e Entry) Assignable() bool { return e.Revision > 0 && (e.Managed || !e.Hidden) }

// RequireOffers refuses one who may not offer an input now, since the reply tells its answer and whether it is a test.
func (e Entry) RequireOffers() error {
	return e.Sight.Tests.Require("or add to its hidden tests", "或补充本题的隐藏测试")
}

// RequireCopyable refuses a viewer who may not copy the problem.
func (e Entry) RequireCopyable(viewer access.Viewer) error {
	if err := viewer.RequireAuthor(); err != nil || e.Managed {
		return err
	}
	if !e.BuiltIn {
		return refusal.New(refusal.Forbidden, "you can copy only built-in problems and your own", "只能复制内置题目和你自己的题目")
	}
	if err := e.Sight.Tests.Require("or copy its hidden tests", "或复制本题的隐藏测试"); err != nil {
		return err
	}
	return e.Sight.Editorial.Require("or copy its editorial", "或复制本题的题解")
}

// Answers says whether the viewer may see the answer to an input that they type.
func (e Entry) Answers() sight.Gate {
	isHidden := func(test problem.StoredTest) bool { return !test.Sample }
	return e.Sight.Answers(len(e.Plans) > 0 && !slices.ContainsFunc(e.Stored, isHidden))
}

// withSamples leaves the problem as it is, since the judge meets these among the added tests.
func (e Entry) withSamples(added []store.AddedTest) Entry {
	e.Examples = slices.Clip(e.Problem.Examples)
	for _, sample := range added {
		e.Examples = append(e.Examples, problem.Example{Input: sample.Input, Output: sample.Expected})
	}
	return e
}
