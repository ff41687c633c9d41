package access

// CanAuthor reports whether the viewer may make classes, contests and problems.
func (v Viewer) CanAuthor() bool { return v.Admin || v.Teacher }

// Manages reports whether the viewer may change what a user owns. What the site owns has the owner 0.
func (v Viewer) Manages(ownerID int64) bool { return v.Admin || (v.Teacher && v.ID == ownerID) }

// RequireAuthor refuses all but teachers and admins.
func (v Viewer) RequireAuthor() error {
	return v.require(v.CanAuthor(), "only a teacher or an admin may do this", "只有教师和管理员可以执行此操作")
}

// RequireManager refuses those who may not change what a user owns.
func (v Viewer) RequireManager(ownerID int64) error {
	return v.require(v.Manages(ownerID), "only the teacher who owns this, or an admin, may do this", "只有其所属的教师和管理员可以执行此操作")
}

// Role is what someone is to a class. The empty Role is an outsider's. A member's is stored.
type Role string

// The roles.
const (
	Student   Role = "student"
	Assistant Role = "assistant"
	Teacher   Role = "teacher"
)

// RoleIn takes a class's teacher, and the viewer's role as a member if they are one. An admin teaches every class.
func (v Viewer) RoleIn(teacherID int64, membership Role) Role {
	if v.Manages(teacherID) {
		return Teacher
	}
	return membership
}

// IsStaff reports whether the role reads a class's roster, grades and code, and grants extensions.
func (r Role) IsStaff() bool { return r == Teacher || r == Assistant }

// Teaches reports whether the role also changes the class, its roster and its assignments.
func (r Role) Teaches() bool { return r == Teacher }

// RequireRole refuses a role that is less than the one needed.
func (v Viewer) RequireRole(role, needed Role) error {
	switch needed {
	case Teacher:
		return v.require(role.Teaches(), "only the teacher of this class may do this", "只有本班的教师可以执行此操作")
	case Assistant:
		return v.require(role.IsStaff(), "only the teacher and the assistants of this class may do this", "只有本班的教师和助教可以执行此操作")
	default:
		return v.require(role != "", "only the members of this class may see this", "只有本班成员可以查看")
	}
}

// Pupil is what decides who may reset a student's password.
type Pupil struct {
	// MadeBy is the teacher whose roster made the account, or 0.
	MadeBy int64
	// Privileged says that the account is an admin's or a teacher's, or assists another teacher than MadeBy.
	Privileged bool
}

// CanResetPasswordOf never lets a reset lead to more than the teacher had already.
func (v Viewer) CanResetPasswordOf(p Pupil) bool {
	return p.MadeBy != 0 && !p.Privileged && v.Manages(p.MadeBy)
}
