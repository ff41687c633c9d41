package store

import "github.com/duipai-oj/duipai/judge"

// Assignment is problems that a class must solve in a window of time.
type Assignment struct {
	ID, ClassID              int64
	Title, Instructions      string
	OpensAt, DueAt, ClosesAt Instant
	LatePercent              int
	ShowsTests               bool
	HidesDiagnosis           bool
	ShowsRepairs             bool
}

// AssignedProblem is a problem with its worth in one assignment.
type AssignedProblem struct {
	AssignmentID int64
	Problem      string
	Points       int
}

// Extension is one student's own deadline.
type Extension struct {
	AssignmentID, UserID int64
	DueAt                Instant
}

// CourseScope narrows a query to a class and, unless they are zero, to one assignment and one student.
type CourseScope struct{ ClassID, AssignmentID, UserID int64 }

func (s CourseScope) conditions(more ...condition) (where string, args []any) {
	return conditions(append(more, condition{`a.class_id = ?`, s.ClassID}, when(`a.id = ?`, s.AssignmentID))...)
}

// Assignments lists those in scope by their deadlines.
func (q Queries) Assignments(scope CourseScope) ([]Assignment, error) {
	where, args := scope.conditions()
	return all[Assignment](q, `SELECT * FROM assignments a WHERE `+where+` ORDER BY due_at, id`, args...)
}

// AssignedProblems lists those in scope, each assignment's in their order.
func (q Queries) AssignedProblems(scope CourseScope) ([]AssignedProblem, error) {
	where, args := scope.conditions()
	return all[AssignedProblem](q, `SELECT ap.* FROM assignments a JOIN assignment_problems ap ON assignment_id = a.id WHERE `+where+` ORDER BY position`, args...)
}

// Extensions lists those in scope.
func (q Queries) Extensions(scope CourseScope) ([]Extension, error) {
	where, args := scope.conditions(when(`user_id = ?`, scope.UserID))
	return all[Extension](q, `SELECT e.* FROM assignments a JOIN extensions e ON assignment_id = a.id WHERE `+where, args...)
}

// PutAssignment replaces the assignment of that ID or, if that is zero, adds one and sets it.
func (tx Tx) PutAssignment(a *Assignment, problems []AssignedProblem) (err error) {
	if a.ID == 0 {
		err = tx.insert("assignments", a)
	} else {
		err = tx.exec(`UPDATE assignments SET title = ?, instructions = ?, opens_at = ?, due_at = ?, closes_at = ?,
			late_percent = ?, shows_tests = ?, hides_diagnosis = ?, shows_repairs = ? WHERE id = ?`,
			a.Title, a.Instructions, a.OpensAt, a.DueAt, a.ClosesAt, a.LatePercent,
			a.ShowsTests, a.HidesDiagnosis, a.ShowsRepairs, a.ID)
	}
	if err == nil {
		err = tx.exec(`DELETE FROM assignment_problems WHERE assignment_id = ?`, a.ID)
	}
	for i := 0; err == nil && i < len(problems); i++ {
		err = tx.exec(`INSERT INTO assignment_problems (assignment_id, problem, position, points) VALUES (?, ?, ?, ?)`,
			a.ID, problems[i].Problem, i, problems[i].Points)
	}
	return err
}

// RemoveAssignment removes it with its extensions.
func (tx Tx) RemoveAssignment(id int64) error {
	return tx.exec(`DELETE FROM assignments WHERE id = ?`, id)
}

// SetExtension replaces a student's extension. A zero DueAt removes it.
func (tx Tx) SetExtension(e Extension) error {
	if e.DueAt == 0 {
		return tx.exec(`DELETE FROM extensions WHERE assignment_id = ? AND user_id = ?`, e.AssignmentID, e.UserID)
	}
	return tx.exec(`INSERT OR REPLACE INTO extensions (assignment_id, user_id, due_at) VALUES (?, ?, ?)`, e.AssignmentID, e.UserID, e.DueAt)
}

// CountingSubmission counts for an assignment. Its Verdict is empty until it has been judged.
type CountingSubmission struct {
	ID, AssignmentID, UserID int64
	Problem, Language        string
	CreatedAt                Instant
	Verdict                  judge.Verdict
	Score, MaxScore          float64
}

// CountingSubmissions lists those in scope, of one problem or of all, oldest first.
func (q Queries) CountingSubmissions(scope CourseScope, slug string) ([]CountingSubmission, error) {
	where, args := scope.conditions(when(`m.user_id = ?`, scope.UserID), when(`ap.problem = ?`, slug))
	return all[CountingSubmission](q, `SELECT s.id, a.id AS assignment_id, s.user_id, s.problem, language, s.created_at, verdict, score, max_score`+
		countingSubmissions+where+` ORDER BY s.id`, args...)
}

// Counts reports whether a submission counts for an assignment in scope.
func (q Queries) Counts(scope CourseScope, submission Submission) (bool, error) {
	where, args := scope.conditions(condition{`m.user_id = ?`, submission.UserID}, condition{`s.id = ?`, submission.ID})
	return single[bool](q, `SELECT EXISTS (SELECT 1`+countingSubmissions+where+`)`, args...)
}

// Homework is a problem of an assignment that is open to a student, with their own deadline.
type Homework struct {
	ClassID, AssignmentID int64
	Title, Zone, Problem  string
	DueAt                 Instant
}

// openHomework selects the problems on which a student can earn points. It takes the student, and the present twice.
const openHomework = ` FROM class_members m CROSS JOIN classes c ON c.id = m.class_id
	CROSS JOIN assignments a ON a.class_id = c.id
	LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = m.user_id
	CROSS JOIN assignment_problems ap ON ap.assignment_id = a.id
	WHERE m.user_id = ? AND role = 'student' AND NOT archived AND opens_at <= ? AND ` + ownClose + ` >= ?`

// HomeworkOf lists what a student can still earn points on, the nearest deadline first.
func (q Queries) HomeworkOf(userID int64) ([]Homework, error) {
	now := q.Now()
	return all[Homework](q, `SELECT c.id AS class_id, a.id AS assignment_id, title, zone, problem,
		max(a.due_at, coalesce(e.due_at, 0)) AS due_at`+openHomework+` ORDER BY 6, a.id`, userID, now, now)
}
