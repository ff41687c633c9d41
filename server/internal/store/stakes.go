package store

// StakeKind says how a user's work on a problem is being graded.
type StakeKind string

// The kinds of stake.
const (
	InContest  StakeKind = "contest"
	InReplay   StakeKind = "replay"
	InHomework StakeKind = "homework"
)

// Stake is a problem on which a user's work is being graded now.
type Stake struct {
	Problem string
	Kind    StakeKind
	// ContestOwnerID is zero for homework, and the rest is false for a contest.
	ContestOwnerID                           int64
	ShowsTests, HidesDiagnosis, ShowsRepairs bool
}

// leftHomework selects the open assignments that a student walked out of. Those still bind them, or they could leave,
// read the hidden tests, and come back to their grades. It takes the student and the present.
const leftHomework = ` FROM class_stays stay CROSS JOIN classes c ON c.id = stay.class_id
	CROSS JOIN assignments a ON a.class_id = c.id
	LEFT JOIN extensions e ON e.assignment_id = a.id AND e.user_id = stay.user_id
	CROSS JOIN assignment_problems ap ON ap.assignment_id = a.id
	WHERE stay.user_id = ? AND left_it AND NOT archived AND opens_at <= stay.ended_at AND ` + ownClose + ` >= ?
		AND NOT EXISTS (SELECT 1 FROM class_members m WHERE m.class_id = c.id AND m.user_id = stay.user_id)`

// StakesOf lists the problems of the contests that a user has joined and of the assignments that bind them.
func (q Queries) StakesOf(userID int64) ([]Stake, error) {
	if userID <= 0 {
		return nil, nil
	}
	now := q.Now()
	return all[Stake](q, `SELECT problem, iif(virtual_ends_at > 0, 'replay', 'contest') AS kind,
			owner_id AS contest_owner_id, FALSE AS shows_tests, FALSE AS hides_diagnosis, FALSE AS shows_repairs
		FROM contestants m CROSS JOIN contests c ON c.id = m.contest_id
		CROSS JOIN contest_problems p ON p.contest_id = c.id
		WHERE m.user_id = ? AND (virtual_ends_at > ? OR starts_at <= ? AND ends_at > ?)
		UNION ALL SELECT problem, 'homework', 0, shows_tests, hides_diagnosis, shows_repairs`+openHomework+`
		UNION ALL SELECT problem, 'homework', 0, shows_tests, hides_diagnosis, shows_repairs`+leftHomework,
		userID, now, now, now, userID, now, now, userID, now)
}
