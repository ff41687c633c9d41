package store

// staffedClasses selects the classes that a user, given twice, teaches or assists.
const staffedClasses = `SELECT c.id FROM classes c JOIN users t ON t.id = teacher_id WHERE teacher_id = ? AND t.teacher
	UNION ALL SELECT class_id FROM class_members WHERE user_id = ? AND role = 'assistant'`

// OpenedByAssignments lists the unlisted problems that a user may see through a class: staff at once, students from the opening on.
// An assignment does not open while its class is archived.
func (q Queries) OpenedByAssignments(userID int64) ([]string, error) {
	return all[string](q, `SELECT DISTINCT slug FROM (
			SELECT id FROM assignments WHERE class_id IN (`+staffedClasses+`)
			UNION ALL SELECT id FROM class_members m JOIN assignments USING (class_id)
			WHERE user_id = ? AND opens_at <= ? AND NOT EXISTS (SELECT 1 FROM class_closures x
					WHERE x.class_id = m.class_id AND x.ended_at = 0 AND x.began_at < opens_at)) a
		CROSS JOIN assignment_problems ON assignment_id = a.id CROSS JOIN problems ON slug = problem WHERE NOT listed`,
		userID, userID, userID, q.Now())
}

// ownClose is when an assignment a closes for a student who may have an extension e.
const ownClose = `a.closes_at + max(coalesce(e.due_at - a.due_at, 0), 0)`

// sentForAssignments selects a student's submissions to an assignment's problems, sent between its opening and the
// student's own close, while they were the teacher's student and the class was not archived.
// The joins are ordered so that each uses an index.
const sentForAssignments = ` FROM assignments a
	CROSS JOIN assignment_problems ap ON ap.assignment_id = a.id
	CROSS JOIN class_members m ON m.class_id = a.class_id AND m.role = 'student'
	LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = m.user_id
	CROSS JOIN submissions s ON s.user_id = m.user_id AND s.problem = ap.problem
		AND s.created_at BETWEEN a.opens_at AND ` + ownClose + `
	LEFT JOIN judgements j ON j.submission_id = s.id AND j.is_current
	WHERE ` + sentAsStudent + ` AND NOT EXISTS (SELECT 1 FROM class_closures x WHERE x.class_id = a.class_id
		AND s.created_at > x.began_at AND (x.ended_at = 0 OR s.created_at < x.ended_at)) AND `

// countingSubmissions is the one definition of what counts for an assignment: all that was sent for it, unless a
// contest withholds it.
const countingSubmissions = sentForAssignments +
	`NOT coalesce(j.withheld, EXISTS (SELECT 1 FROM contest_submissions cs WHERE cs.submission_id = s.id)) AND `

// WithheldWork is a problem on which a student's work will count once a contest's results are public.
type WithheldWork struct {
	AssignmentID, UserID      int64
	Problem                   string
	ContestID, ContestOwnerID int64
	Contest                   string
	// Admitted says that the viewer is invited to the contest, or has joined it.
	ByInvitation, Admitted bool
}

// WithheldWork lists that in scope.
func (q Queries) WithheldWork(viewerID int64, scope CourseScope) ([]WithheldWork, error) {
	// This spares most gradebooks a second pass over their submissions.
	possible, err := single[bool](q, `SELECT EXISTS (SELECT 1 FROM assignments a
		CROSS JOIN assignment_problems ap ON ap.assignment_id = a.id CROSS JOIN contest_problems p USING (problem)
		CROSS JOIN contests c ON c.id = p.contest_id WHERE a.class_id = ? AND NOT released)`, scope.ClassID)
	if !possible {
		return nil, err
	}
	where, args := scope.conditions(when(`m.user_id = ?`, scope.UserID))
	return all[WithheldWork](q, `SELECT DISTINCT sent.assignment_id, sent.user_id, sent.problem,
			c.id AS contest_id, owner_id AS contest_owner_id, title AS contest, by_invitation,
			EXISTS (SELECT 1 FROM contest_invitations WHERE contest_id = c.id AND user_id = ?)
				OR EXISTS (SELECT 1 FROM contestants WHERE contest_id = c.id AND user_id = ?) AS admitted
		FROM (SELECT s.id, a.id AS assignment_id, s.user_id, s.problem`+sentForAssignments+where+`) sent
		CROSS JOIN contest_submissions cs ON cs.submission_id = sent.id
		CROSS JOIN contests c ON c.id = cs.contest_id WHERE NOT released ORDER BY c.id`,
		append([]any{viewerID, viewerID}, args...)...)
}

// Supervises reports whether the viewer teaches or assists a class for whose assignment a submission counts.
func (q Queries) Supervises(viewerID, submissionID int64) (bool, error) {
	return single[bool](q, `SELECT EXISTS (SELECT 1`+countingSubmissions+`a.class_id IN (`+staffedClasses+`) AND s.id = ?
		AND m.user_id = (SELECT user_id FROM submissions WHERE id = ?))`, viewerID, viewerID, submissionID, submissionID)
}
