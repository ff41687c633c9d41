// Package misconception groups a class's failing submissions by the mistake that they make.
//
// Each is run on a shared pool of small counterexamples, and those that fail the same cases form a group.
// A look at a map starts whatever work it lacks, which idle workers do; the results are stored.
package misconception

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	store   *store.Store
	queue   *queue.Queue
	catalog *catalog.Service
	courses *classroom.Service
	// bell tells Serve that an order has come.
	bell chan struct{}

	mu     sync.Mutex
	orders map[store.PoolKey]*order
}

// New makes the service. No map makes progress until Serve is called.
func New(db *store.Store, jobs *queue.Queue, problems *catalog.Service, courses *classroom.Service) *Service {
	return &Service{store: db, queue: jobs, catalog: problems, courses: courses, bell: make(chan struct{}, 1), orders: map[store.PoolKey]*order{}}
}

// Standing is what else a student has done on the problem.
type Standing string

// The standings.
const (
	Unsolved    Standing = "unsolved"
	SolvedSince Standing = "solved_since"
	// SolvedBefore is for one who went on trying after an accepted solution.
	SolvedBefore Standing = "solved_before"
)

// Failure is a student's latest failing submission.
type Failure struct {
	classroom.Submission
	Standing Standing
}

// Kind is what a group has in common.
type Kind string

// The kinds, in the order of a map.
const (
	// Mistake is for those who fail the same small cases.
	Mistake Kind = "mistake"
	// NoSmallCase is for a WA or an RE that passes them all.
	NoSmallCase Kind = "no_small_case"
	TooSlow     Kind = "too_slow"
	// TooLarge is for too much memory or output.
	TooLarge     Kind = "too_large"
	CompileError Kind = "compile_error"
	// NotRun is for code on which the judge failed.
	NotRun Kind = "not_run"
)

// Group is students who fail alike, in the roster's order.
type Group struct {
	Kind Kind
	// Named has the kind and the cause of their mistake, and gives its label. It is nil if the judge cannot tell.
	Named    *finding.Finding
	Students []Failure
	// Cases name a Mistake. The first is its smallest telling case, and any others set it apart from groups that fail that too.
	Cases []Case
	// Outsiders counts the students of other groups who fail all of Cases likewise.
	Outsiders int
	Example   Example
}

// Solved counts the students who have an accepted solution as well.
func (g Group) Solved() (count int) {
	for _, student := range g.Students {
		if student.Standing != Unsolved {
			count++
		}
	}
	return count
}

// Case is a small input with a group's answers, the commonest first.
type Case struct {
	Input, Expected string
	Verdict         judge.Verdict
	Answers         []Answer
}

// Answer is what some of a group gave. Message is that of the first of them.
type Answer struct {
	Actual   string
	Message  phrase.Text
	Students []Failure
}

// Example is the code of one of a group. In a Mistake it gives the commonest answer.
type Example struct {
	Failure
	Source string
	// CompileLog is set for a CompileError.
	CompileLog phrase.Text
}

// Progress counts the submissions that are through the present stage of the work.
type Progress struct {
	// Searching says that counterexamples are being looked for, which comes before the runs.
	Searching   bool
	Done, Total int
}

// Map is a class's failures on one problem of an assignment.
type Map struct {
	classroom.Work
	// Definition is the problem as it is now.
	Definition *problem.Problem
	// Attempted counts the students who have a verdict, and Failed those who have had a failing one.
	Attempted, Failed int
	// Outdated counts the failing submissions that were judged before the problem last changed.
	Outdated int
	// Groups has the mistakes first, the largest first.
	Groups []Group
	// Progress is nil once the map is complete. Until then, Groups leaves out those who have not been run.
	Progress *Progress
}

// Map is for the class's staff, and is refused while their own work on the problem is graded.
// It waits up to wait for the map to be complete.
func (s *Service) Map(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, slug string, wait time.Duration) (Map, error) {
	var seen look
	err := s.queue.Await(ctx, topicOf(assignmentID, slug), wait, func() (done bool, err error) {
		if seen, err = s.look(ctx, viewer, classID, assignmentID, slug); err != nil || seen.Progress == nil {
			return true, err
		}
		return false, s.place(seen.order)
	})
	if err != nil {
		return Map{}, err
	}
	seen.Groups = seen.groups()
	for i := range seen.Groups {
		if err := seen.fillExample(s.store.Read(ctx), &seen.Groups[i].Example); err != nil {
			return Map{}, err
		}
	}
	return seen.Map, nil
}

// look is a map without its groups, and what they are made from.
type look struct {
	Map
	state
	order    order
	students []Failure
}

func (s *Service) look(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, slug string) (l look, err error) {
	if l.Work, err = s.courses.Work(ctx, viewer, classID, assignmentID, slug); err != nil {
		return l, err
	}
	entry, err := s.catalog.Problem(ctx, viewer, slug)
	if err != nil {
		return l, err
	}
	// A map shows code, hidden tests and checkers' notes, and of those gates this one is shut whenever any is.
	if err := entry.Sight.JuryNotes.Require("its misconception map", "常见错误"); err != nil {
		return l, err
	}
	if err := entry.RequireJudgeable(); err != nil {
		return l, err
	}
	l.students, l.Attempted = latestFailures(l.Submissions)
	l.Definition, l.Failed = entry.Problem, len(l.students)
	l.order = order{PoolKey: store.PoolKey{AssignmentID: assignmentID, Problem: slug, Revision: entry.Revision}, noReference: entry.NoReference}
	for _, student := range l.students {
		l.order.submissionIDs = append(l.order.submissionIDs, student.ID)
	}
	if l.state, err = load(s.store.Read(ctx), l.order.PoolKey, l.order.submissionIDs); err != nil {
		return l, err
	}
	for _, judged := range l.judged {
		if judged.Revision != entry.Revision {
			l.Outdated++
		}
	}
	if next, total := l.next(); !next.isLast() {
		l.Progress = &Progress{Searching: len(next.search) > 0, Done: total - len(next.search) - len(next.runs), Total: total}
		if len(next.pool) > 0 {
			l.Progress.Done = 0
		}
	}
	return l, nil
}

// latestFailures chooses the submission that stands for each student who has a failing one.
func latestFailures(submissions []classroom.Submission) (students []Failure, attempted int) {
	decided := slices.DeleteFunc(slices.Clone(submissions), classroom.Submission.Undecided)
	for _, attempts := range partition(decided, func(sent classroom.Submission) int64 { return sent.Student.UserID }) {
		attempted++
		latest, standingOfNext := Failure{}, Unsolved
		for _, sent := range attempts {
			if sent.Solved() {
				latest.Standing, standingOfNext = SolvedSince, SolvedBefore
			} else if sent.Verdict != judge.Accepted {
				latest = Failure{Submission: sent, Standing: standingOfNext}
			}
		}
		if latest.ID != 0 {
			students = append(students, latest)
		}
	}
	return students, attempted
}
