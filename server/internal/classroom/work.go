package classroom

import (
	"cmp"
	"context"
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Work is all that counts on one problem of an assignment.
type Work struct {
	Class      Class
	Assignment Assignment
	Problem    Problem
	// Submissions are in the roster's order, and each student's oldest first.
	Submissions []Submission
}

// Submission is an attempt with its author. Service.Source reads its code.
type Submission struct {
	Attempt
	Student Member
	// Graded says that it is the one which gives the student's grade: the latest of their best.
	Graded bool
}

// Work gives the staff of a class every counting submission to one problem of an assignment.
func (s *Service) Work(ctx context.Context, viewer access.Viewer, classID, assignmentID int64, slug string) (Work, error) {
	book, err := s.gradebook(ctx, viewer, oneAssignment(classID, assignmentID), access.Assistant, slug)
	if err != nil {
		return Work{}, err
	}
	work := Work{Class: book.Class, Assignment: book.Assignments[0]}
	at := slices.IndexFunc(work.Assignment.Problems, func(p Problem) bool { return p.Slug == slug })
	if at < 0 {
		return Work{}, catalog.NoSuchProblem(slug)
	}
	work.Problem = work.Assignment.Problems[at]
	for _, record := range book.Records {
		mark := record.Results[0].Marks[at]
		for _, attempt := range mark.Attempts {
			work.Submissions = append(work.Submissions, Submission{Attempt: attempt, Student: record.Member, Graded: attempt.ID == mark.Best.ID})
		}
	}
	return work, nil
}

// Source gives the staff of a class the code of a submission that counts for an assignment.
func (s *Service) Source(ctx context.Context, viewer access.Viewer, classID, assignmentID, submissionID int64) (judge.Solution, error) {
	q := s.store.Read(ctx)
	if _, err := findClass(q, viewer, classID, access.Assistant); err != nil {
		return judge.Solution{}, err
	}
	row, err := q.Submission(submissionID)
	if err != nil {
		return judge.Solution{}, err
	}
	if counts, err := q.Counts(oneAssignment(classID, assignmentID), row); !counts {
		return judge.Solution{}, cmp.Or[error](err, refusal.New(refusal.NotFound, "submission %d does not count for this assignment", "提交 %d 不计入这份作业", submissionID))
	}
	problem, err := s.catalog.FactsOf(q, viewer, row.Problem)
	if err != nil {
		return judge.Solution{}, err
	}
	allowed := sight.OfSubmission(sight.SubmissionFacts{Problem: problem, Admin: viewer.Admin, Supervises: true})
	if err := (Problem{Code: allowed.Code}).RequireCode(); err != nil {
		return judge.Solution{}, err
	}
	return row.Solution(), nil
}
