package store

import "github.com/duipai-oj/duipai/server/internal/access"

// Class is a teacher's students for one term.
type Class struct {
	ID, TeacherID          int64
	Name, Term, Zone, Code string
	Archived               bool
	CreatedAt              Instant
	// These are only read. Membership is the role, if any, of the user who asked.
	Teacher    string      `gorm:"->"`
	Students   int         `gorm:"->"`
	Membership access.Role `gorm:"->"`
	// ArchivedAt is zero unless it is Archived.
	ArchivedAt Instant `gorm:"->"`
	// AccountMadeBy is the teacher whose roster made that user's account, or 0.
	AccountMadeBy int64 `gorm:"->"`
}

const selectClasses = `SELECT c.*, users.name AS teacher, m.role AS membership,
		(SELECT made_by FROM roster_accounts WHERE user_id = m.user_id) AS account_made_by,
		(SELECT began_at FROM class_closures WHERE class_id = c.id AND ended_at = 0) AS archived_at,
		(SELECT count(*) FROM class_members WHERE class_id = c.id AND role = 'student') AS students
	FROM classes c CROSS JOIN users ON users.id = teacher_id LEFT JOIN class_members m ON m.class_id = c.id AND m.user_id = ? WHERE `

// Class finds a class, with a user's membership.
func (q Queries) Class(userID, id int64) (Class, bool, error) {
	return one[Class](q, selectClasses+`c.id = ?`, userID, id)
}

// ClassWithCode finds the class that a code joins.
func (q Queries) ClassWithCode(userID int64, code string) (Class, bool, error) {
	return one[Class](q, selectClasses+`code = ? AND code != ''`, userID, code)
}

// ClassesOf lists those that a user made or is a member of, newest first.
func (q Queries) ClassesOf(userID int64) ([]Class, error) {
	return all[Class](q, selectClasses+`c.id IN (SELECT id FROM classes WHERE teacher_id = ?
		UNION SELECT class_id FROM class_members WHERE user_id = ?) ORDER BY c.id DESC`, userID, userID, userID)
}

// AllClasses lists the site's classes, newest first.
func (q Queries) AllClasses(userID int64) ([]Class, error) {
	return all[Class](q, selectClasses+`TRUE ORDER BY c.id DESC`, userID)
}

// AddClass sets the class's ID.
func (tx Tx) AddClass(class *Class) error {
	if err := tx.insert("classes", class); err != nil {
		return err
	}
	return tx.noteClosure(*class)
}

// SaveClass stores what may change of a class.
func (tx Tx) SaveClass(c Class) error {
	err := tx.exec(`UPDATE classes SET name = ?, term = ?, zone = ?, code = ?, archived = ? WHERE id = ?`,
		c.Name, c.Term, c.Zone, c.Code, c.Archived, c.ID)
	if err != nil {
		return err
	}
	return tx.noteClosure(c)
}

// noteClosure begins a closure when a class is archived, and ends it when the class is restored.
func (tx Tx) noteClosure(c Class) error {
	if !c.Archived {
		return tx.exec(`UPDATE class_closures SET ended_at = ? WHERE class_id = ? AND ended_at = 0`, tx.Now(), c.ID)
	}
	return tx.exec(`INSERT INTO class_closures (class_id, began_at, ended_at) SELECT ?, ?, 0
		WHERE NOT EXISTS (SELECT 1 FROM class_closures WHERE class_id = ? AND ended_at = 0)`, c.ID, tx.Now(), c.ID)
}

// SetClassTeacher moves a class to another teacher, with those of its students' accounts
// that the first teacher's rosters made and that are in none of that teacher's other current classes.
func (tx Tx) SetClassTeacher(classID, from, to int64) error {
	if err := tx.exec(`UPDATE classes SET teacher_id = ? WHERE id = ?`, to, classID); err != nil {
		return err
	}
	return tx.exec(`UPDATE roster_accounts SET made_by = ? WHERE made_by = ?
		AND user_id IN (SELECT user_id FROM class_members WHERE class_id = ? AND role = 'student')
		AND user_id NOT IN (SELECT user_id FROM classes CROSS JOIN class_members ON class_id = id WHERE teacher_id = ? AND NOT archived)`, to, from, classID, from)
}

// RemoveClass removes a class with its memberships and assignments.
func (tx Tx) RemoveClass(id int64) error { return tx.exec(`DELETE FROM classes WHERE id = ?`, id) }

// Member is a student or an assistant of a class.
type Member struct {
	ClassID, UserID           int64
	Role                      access.Role
	Number, FullName, Section string
	// The rest is only read.
	User     string
	Disabled bool
	access.Pupil
}

// pupilColumns fills an access.Pupil from users and roster_accounts.
const pupilColumns = `made_by, users.admin OR users.teacher OR EXISTS (SELECT 1 FROM class_members other JOIN classes ON classes.id = other.class_id
	WHERE other.user_id = users.id AND other.role = 'assistant' AND teacher_id != made_by) AS privileged`

const selectMembers = `SELECT m.*, users.name AS user, disabled, ` + pupilColumns + `
	FROM class_members m CROSS JOIN users ON users.id = m.user_id LEFT JOIN roster_accounts USING (user_id) WHERE m.class_id = ?`

// Members lists a class's members by their numbers, where 9 comes before 10, and those who have none last.
func (q Queries) Members(classID int64) ([]Member, error) {
	return all[Member](q, selectMembers+` ORDER BY number = '', length(number), number, name_key`, classID)
}

// Member finds one member.
func (q Queries) Member(classID, userID int64) (Member, bool, error) {
	return one[Member](q, selectMembers+` AND m.user_id = ?`, classID, userID)
}

// PutMember adds a member, or replaces what is known of one.
func (tx Tx) PutMember(m Member) error {
	return tx.exec(`INSERT INTO class_members (class_id, user_id, role, number, full_name, section) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (class_id, user_id) DO UPDATE SET role = excluded.role, number = excluded.number, full_name = excluded.full_name, section = excluded.section`,
		m.ClassID, m.UserID, m.Role, m.Number, m.FullName, m.Section)
}

// RemoveMember leaves the account and its submissions as they are, and its extensions too, in case it comes back.
func (tx Tx) RemoveMember(classID, userID int64) error {
	return tx.execAll([]any{classID, userID},
		`INSERT OR REPLACE INTO former_students (class_id, user_id, number, full_name, section)
			SELECT class_id, user_id, number, full_name, section FROM class_members
			WHERE class_id = ? AND user_id = ? AND role = 'student'`,
		`DELETE FROM class_members WHERE class_id = ? AND user_id = ?`)
}

// FormerStudents lists those who have been taken off a class's roster and are not back, the latest last.
func (q Queries) FormerStudents(classID int64) ([]Member, error) {
	return all[Member](q, `SELECT f.*, users.name AS user FROM former_students f CROSS JOIN users ON users.id = f.user_id
		WHERE class_id = ? AND NOT EXISTS (SELECT 1 FROM class_members m WHERE m.class_id = f.class_id AND m.user_id = f.user_id)
		ORDER BY f.rowid`, classID)
}

// RosterAccount says whose roster made an account, and whom it named.
type RosterAccount struct {
	UserID, MadeBy int64
	FullName       string
}

// RosterAccount finds nothing for an account that was made in another way.
func (q Queries) RosterAccount(userID int64) (RosterAccount, bool, error) {
	return one[RosterAccount](q, `SELECT * FROM roster_accounts WHERE user_id = ?`, userID)
}

// AddRosterAccount records that a roster made an account.
func (tx Tx) AddRosterAccount(made RosterAccount) error { return tx.insert("roster_accounts", &made) }

// RenameRosterAccount corrects whom an account is for, if that teacher's roster made it.
func (tx Tx) RenameRosterAccount(made RosterAccount) error {
	return tx.exec(`UPDATE roster_accounts SET full_name = ? WHERE user_id = ? AND made_by = ?`, made.FullName, made.UserID, made.MadeBy)
}

// NamedStudents lists the students of a teacher's classes who have a full name, those of the newest class last.
func (q Queries) NamedStudents(teacherID int64) ([]Member, error) {
	return all[Member](q, `SELECT m.* FROM classes c CROSS JOIN class_members m ON m.class_id = c.id
		WHERE teacher_id = ? AND role = 'student' AND full_name != '' ORDER BY c.id`, teacherID)
}
