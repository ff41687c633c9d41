package classroom

import (
	"context"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/access/sight"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Assignment is problems that a class must solve in a window of time, which is given in the class's zone.
type Assignment struct {
	ID    int64
	Title string
	// Instructions are Markdown, and may be empty.
	Instructions string
	Window
	// ShowsTests lets students see the hidden test that they fail while the assignment is open.
	ShowsTests bool
	// HidesDiagnosis closes findings, suspect lines and traces for as long, and repairs with them.
	HidesDiagnosis bool
	// ShowsRepairs lets students reveal a proved change of their code.
	ShowsRepairs bool
	Problems     []Problem
}

// Problem is a problem with its worth in one assignment.
type Problem struct {
	Slug   string
	Title  phrase.Text
	Points int
	// Code says whether the viewer, as staff, may read the students' code.
	Code sight.Gate
}

// RequireCode refuses staff who may not read the students' code now.
func (p Problem) RequireCode() error { return p.Code.Require("your students' code", "学生的代码") }

// Points is what the whole assignment is worth.
func (a Assignment) Points() (points int) {
	for _, p := range a.Problems {
		points += p.Points
	}
	return points
}

// Assignments lists a class's by their deadlines. A student gets only those that have opened.
func (s *Service) Assignments(ctx context.Context, viewer access.Viewer, classID int64) (Class, []Assignment, error) {
	return s.assignments(ctx, viewer, store.CourseScope{ClassID: classID}, access.Student)
}

// Assignment returns one to whoever has at least the needed role in its class.
func (s *Service) Assignment(ctx context.Context, viewer access.Viewer, classID, id int64, needed access.Role) (Class, Assignment, error) {
	class, found, err := s.assignments(ctx, viewer, oneAssignment(classID, id), needed)
	if err != nil {
		return Class{}, Assignment{}, err
	}
	return class, found[0], nil
}

// oneAssignment keeps the id 0 from meaning all of them.
func oneAssignment(classID, id int64) store.CourseScope {
	if id == 0 {
		id = -1
	}
	return store.CourseScope{ClassID: classID, AssignmentID: id}
}

// assignments refuses a scope that names an assignment which the viewer may not see.
func (s *Service) assignments(ctx context.Context, viewer access.Viewer, scope store.CourseScope, needed access.Role) (Class, []Assignment, error) {
	q := s.store.Read(ctx)
	class, err := findClass(q, viewer, scope.ClassID, needed)
	if err != nil {
		return Class{}, nil, err
	}
	assignments, err := assignmentsIn(q, class, scope)
	if err != nil || len(assignments) == 0 {
		return class, nil, err
	}
	entries, err := s.catalog.Problems(ctx, viewer)
	bySlug := make(map[string]catalog.Entry, len(entries))
	for _, entry := range entries {
		bySlug[entry.Slug] = entry
	}
	for _, a := range assignments {
		for i, p := range a.Problems {
			// An assignment may outlive a built-in, and then keeps its slug.
			if entry, known := bySlug[p.Slug]; known {
				a.Problems[i].Title, a.Problems[i].Code = entry.Title, entry.Sight.Help
			}
		}
	}
	return class, assignments, err
}

// assignmentsIn gives each problem its slug for a title.
func assignmentsIn(q store.Queries, class Class, scope store.CourseScope) ([]Assignment, error) {
	rows, err := q.Assignments(scope)
	if err != nil {
		return nil, err
	}
	assigned, err := q.AssignedProblems(scope)
	if err != nil {
		return nil, err
	}
	problems := map[int64][]Problem{}
	for _, p := range assigned {
		problems[p.AssignmentID] = append(problems[p.AssignmentID], Problem{
			Slug: p.Problem, Title: phrase.Verbatim(p.Problem), Points: p.Points, Code: sight.Open,
		})
	}
	assignments := make([]Assignment, len(rows))
	for i, row := range rows {
		assignments[i] = Assignment{
			ID: row.ID, Title: row.Title, Instructions: row.Instructions, ShowsTests: row.ShowsTests,
			HidesDiagnosis: row.HidesDiagnosis, ShowsRepairs: row.ShowsRepairs,
			Problems: problems[row.ID], Window: windowOf(row, class, q.Now()),
		}
	}
	if !class.Role.IsStaff() {
		assignments = slices.DeleteFunc(assignments, isUpcoming)
	}
	if scope.AssignmentID != 0 && len(assignments) == 0 {
		return nil, refusal.New(refusal.NotFound, "this class has no such assignment", "本班没有这份作业")
	}
	return assignments, nil
}

func windowOf(row store.Assignment, class Class, now store.Instant) Window {
	in := func(at store.Instant) time.Time { return at.Time().In(class.Zone) }
	return Window{
		OpensAt: in(row.OpensAt), DueAt: in(row.DueAt), ClosesAt: in(row.ClosesAt), LatePercent: row.LatePercent,
		ArchivedAt: class.archivedAt, readAt: now.Time(),
	}
}

func isUpcoming(a Assignment) bool { return a.Phase() == Upcoming }

func findAssignment(q store.Queries, class Class, id int64) (Assignment, error) {
	found, err := assignmentsIn(q, class, oneAssignment(class.ID, id))
	if err != nil {
		return Assignment{}, err
	}
	return found[0], nil
}
