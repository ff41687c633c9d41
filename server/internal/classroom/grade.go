package classroom

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Attempt is a submission that counts for an assignment.
type Attempt struct {
	// ID is the submission's.
	ID       int64
	Language string
	SentAt   time.Time
	// Verdict is empty until it has been judged.
	Verdict judge.Verdict
	Late    bool
	// Penalty is the percentage that it loses for being Late, and Points is what it earns after that.
	Penalty int
	Points  float64

	result judge.Result
}

// Solved reports whether it solves its problem.
func (a Attempt) Solved() bool { return a.result.Solved() }

// Undecided reports whether it waits for the judge, or for a rejudge after the judge failed.
func (a Attempt) Undecided() bool { return a.Verdict == "" || a.Verdict == judge.JudgeError }

// outranks takes a later attempt. Of equal ones the latest gives the grade, as it is the student's last word.
func (a Attempt) outranks(earlier Attempt) bool {
	switch {
	case a.Points != earlier.Points:
		return a.Points > earlier.Points
	case a.result.Share() != earlier.result.Share():
		return a.result.Share() > earlier.result.Share()
	case a.Solved() != earlier.Solved():
		return a.Solved()
	}
	return !a.Late || earlier.Late || a.Points == 0
}

// Mark is one student's grade on one problem.
type Mark struct {
	// Attempts are oldest first. Best is the one that gives the grade, and is zero if there are none.
	Attempts []Attempt
	Best     Attempt
	// Wait is nil unless a contest withholds work that may raise the grade.
	Wait *Wait
}

// Undecided reports whether an attempt has no verdict yet, so that the grade may still rise.
func (m Mark) Undecided() bool { return slices.ContainsFunc(m.Attempts, Attempt.Undecided) }

// Solved reports whether an attempt solves the problem, on time or not.
func (m Mark) Solved() bool { return slices.ContainsFunc(m.Attempts, Attempt.Solved) }

// Result is one student's grades on one assignment.
type Result struct {
	// Window is the student's own, and Extended says that it is not the class's.
	Window
	Extended bool
	// Marks are in the order of the assignment's problems.
	Marks  []Mark
	Points float64
}

// Record is one student's grades, with Results in the order of the gradebook's assignments.
type Record struct {
	Member
	Results []Result
	Points  float64
}

// Gradebook is students by problems.
type Gradebook struct {
	Class       Class
	Assignments []Assignment
	Records     []Record
}

// Points is what all of its assignments are worth.
func (g Gradebook) Points() (points int) {
	for _, a := range g.Assignments {
		points += a.Points()
	}
	return points
}

// Selection narrows a gradebook. Zero fields match all.
type Selection struct{ AssignmentID, UserID int64 }

// Gradebook gives staff every student's grades, and a student their own alone. Unless
// one assignment is selected, it leaves out those that have not opened.
func (s *Service) Gradebook(ctx context.Context, viewer access.Viewer, classID int64, only Selection) (Gradebook, error) {
	return s.gradebook(ctx, viewer, store.CourseScope{ClassID: classID, AssignmentID: only.AssignmentID, UserID: only.UserID}, access.Student, "")
}

// gradebook reads the attempts on one problem or, given no slug, on all.
func (s *Service) gradebook(ctx context.Context, viewer access.Viewer, scope store.CourseScope, needed access.Role, slug string) (book Gradebook, err error) {
	if scope.UserID != 0 && scope.UserID != viewer.ID && needed == access.Student {
		needed = access.Assistant
	}
	if book.Class, book.Assignments, err = s.assignments(ctx, viewer, scope, needed); err != nil {
		return Gradebook{}, err
	}
	if scope.AssignmentID == 0 {
		book.Assignments = slices.DeleteFunc(book.Assignments, isUpcoming)
	}
	if !book.Class.Role.IsStaff() {
		scope.UserID = viewer.ID
	}
	q := s.store.Read(ctx)
	students, err := studentsIn(q, viewer, scope)
	if err != nil {
		return Gradebook{}, err
	}
	extensions, err := q.Extensions(scope)
	if err != nil {
		return Gradebook{}, err
	}
	submissions, err := q.CountingSubmissions(scope, slug)
	if err != nil {
		return Gradebook{}, err
	}
	withheld, err := q.WithheldWork(viewer.ID, scope)
	if err != nil {
		return Gradebook{}, err
	}
	book.Records = grade(students, book.Assignments, extensions, submissions)
	book.markWaits(viewer, withheld)
	return book, nil
}

func studentsIn(q store.Queries, viewer access.Viewer, scope store.CourseScope) ([]Member, error) {
	if scope.UserID == 0 {
		return membersIn(q, viewer, scope.ClassID, access.Student)
	}
	row, err := findMember(q, scope.ClassID, scope.UserID)
	if err == nil && row.Role != access.Student {
		err = noSuchMember(scope.UserID)
	}
	return []Member{memberOf(viewer, row)}, err
}

type placing struct{ assignmentID, userID int64 }

// grade is a pure function of what the store holds. The submissions are within their windows, and oldest first.
func grade(students []Member, assignments []Assignment, extensions []store.Extension, submissions []store.CountingSubmission) []Record {
	deadlines, sent := map[placing]time.Time{}, map[placing][]store.CountingSubmission{}
	for _, e := range extensions {
		deadlines[placing{e.AssignmentID, e.UserID}] = e.DueAt.Time()
	}
	for _, submission := range submissions {
		at := placing{submission.AssignmentID, submission.UserID}
		sent[at] = append(sent[at], submission)
	}
	records := make([]Record, len(students))
	for i, student := range students {
		record := Record{Member: student, Results: make([]Result, len(assignments))}
		for j, a := range assignments {
			at := placing{a.ID, student.UserID}
			record.Results[j] = resultOf(a, a.extendedTo(deadlines[at]), sent[at])
			record.Points = hundredths(record.Points + record.Results[j].Points)
		}
		records[i] = record
	}
	return records
}

func resultOf(a Assignment, own Window, submissions []store.CountingSubmission) Result {
	result := Result{Window: own, Extended: own.DueAt.After(a.DueAt), Marks: make([]Mark, len(a.Problems))}
	for i, p := range a.Problems {
		mark := &result.Marks[i]
		for _, row := range submissions {
			if row.Problem != p.Slug {
				continue
			}
			sentAt := row.CreatedAt.Time().In(own.DueAt.Location())
			attempt := Attempt{
				ID: row.ID, Language: row.Language, SentAt: sentAt, Verdict: row.Verdict,
				Late: sentAt.After(own.DueAt), Penalty: own.penaltyAt(sentAt),
				result: judge.Result{Verdict: row.Verdict, Points: row.Score, MaxPoints: row.MaxScore},
			}
			attempt.Points = hundredths(float64(p.Points) * attempt.result.Share() * float64(100-attempt.Penalty) / 100)
			if mark.Attempts = append(mark.Attempts, attempt); mark.Best.ID == 0 || attempt.outranks(mark.Best) {
				mark.Best = attempt
			}
		}
		result.Points = hundredths(result.Points + mark.Best.Points)
	}
	return result
}

// Due is an assignment that has not closed for a student, with their grades so far.
type Due struct {
	Class      Class
	Assignment Assignment
	Result     Result
}

// Due lists them across the viewer's classes, the nearest deadline first.
func (s *Service) Due(ctx context.Context, viewer access.Viewer) (due []Due, err error) {
	rows, err := s.store.Read(ctx).ClassesOf(viewer.ID)
	if err := cmp.Or(viewer.RequireUser(), err); err != nil {
		return nil, err
	}
	for _, row := range rows {
		class := classOf(viewer, row)
		if class.Role != access.Student || class.Archived {
			continue
		}
		book, err := s.Gradebook(ctx, viewer, class.ID, Selection{UserID: viewer.ID})
		if err != nil {
			return nil, err
		}
		for i, result := range book.Records[0].Results {
			if result.Phase() != Closed {
				due = append(due, Due{Class: class, Assignment: book.Assignments[i], Result: result})
			}
		}
	}
	slices.SortStableFunc(due, func(a, b Due) int { return a.Result.DueAt.Compare(b.Result.DueAt) })
	return due, nil
}
