package store

// sentAsStudent holds for a submission s that was sent while its author was a student of the teacher of an assignment a.
// Any class of that teacher will do, so that a student who changes sections keeps their grades.
const sentAsStudent = `EXISTS (SELECT 1 FROM class_stays stay CROSS JOIN classes attended ON attended.id = stay.class_id
	WHERE stay.user_id = s.user_id AND s.created_at >= began_at AND (ended_at = 0 OR s.created_at <= ended_at)
		AND attended.teacher_id = (SELECT teacher_id FROM classes WHERE id = a.class_id))`

// BeginStay records that a user is a student of a class from then on.
func (tx Tx) BeginStay(classID, userID int64, at Instant) error {
	return tx.exec(`INSERT INTO class_stays (user_id, class_id, began_at) VALUES (?, ?, ?)`, userID, classID, at)
}

// EndStay records that they no longer are, and whether they left by themselves.
func (tx Tx) EndStay(classID, userID int64, left bool) error {
	return tx.exec(`UPDATE class_stays SET ended_at = ?, left_it = ? WHERE user_id = ? AND class_id = ? AND ended_at = 0`, tx.Now(), left, userID, classID)
}

// CopyStaysAcross prepares a class to part from its teacher's others. Stays on either side count for the
// other only while they share a teacher, so each side's students get them as past stays of their own class.
func (tx Tx) CopyStaysAcross(classID, teacherID int64) error {
	return tx.exec(`INSERT INTO class_stays (user_id, class_id, began_at, ended_at)
		SELECT DISTINCT m.user_id, m.class_id, began_at, coalesce(nullif(ended_at, 0), ?)
		FROM classes c CROSS JOIN class_members m ON m.class_id = c.id AND m.role = 'student'
		CROSS JOIN class_stays stay ON stay.user_id = m.user_id AND stay.class_id != c.id
		CROSS JOIN classes attended ON attended.id = stay.class_id AND attended.teacher_id = c.teacher_id
		WHERE c.teacher_id = ? AND ? IN (c.id, attended.id)`, tx.Now(), teacherID, classID)
}

// Leavers names the users whose last stay in a class ended by their leaving it.
func (q Queries) Leavers(classID int64) ([]string, error) {
	return all[string](q, `SELECT name FROM class_stays CROSS JOIN users ON id = user_id WHERE left_it
		AND class_stays.rowid IN (SELECT max(rowid) FROM class_stays WHERE class_id = ? GROUP BY user_id) ORDER BY name_key`, classID)
}

// SetUnaware records whether a member has yet to learn of a class.
func (tx Tx) SetUnaware(classID, userID int64, unaware bool) error {
	return tx.exec(`UPDATE class_members SET unaware = ? WHERE class_id = ? AND user_id = ?`, unaware, classID, userID)
}

// ClassesUnknownTo lists the first few of which a member has yet to learn.
func (q Queries) ClassesUnknownTo(userID int64, limit int) ([]Class, error) {
	return all[Class](q, selectClasses+`c.id IN (SELECT class_id FROM class_members WHERE user_id = ? AND unaware) ORDER BY c.id LIMIT ?`, userID, userID, limit)
}
