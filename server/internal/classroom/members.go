package classroom

import (
	"cmp"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Member is a student or an assistant of a class.
type Member struct {
	UserID int64 `json:"id" doc:"The user's."`
	// User is the account's name. The school's Number, FullName and Section may each be empty.
	User     string      `json:"user"`
	Number   string      `json:"number"`
	FullName string      `json:"full_name"`
	Section  string      `json:"section"`
	Role     access.Role `json:"-"`
	Disabled bool        `json:"-"`
	// Resettable says that the viewer may give the account a new password.
	Resettable bool `json:"-"`
}

// Name is what the teacher calls them.
func (m Member) Name() string { return cmp.Or(m.FullName, m.User) }

func memberOf(viewer access.Viewer, row store.Member) Member {
	return Member{
		UserID: row.UserID, User: row.User, Number: row.Number, FullName: row.FullName, Section: row.Section, Role: row.Role,
		Disabled: row.Disabled, Resettable: viewer.CanResetPasswordOf(row.Pupil),
	}
}

// Students lists a class's students, by their numbers, for its staff.
func Students(q store.Queries, viewer access.Viewer, classID int64) ([]Member, error) {
	if _, err := findClass(q, viewer, classID, access.Assistant); err != nil {
		return nil, err
	}
	return membersIn(q, viewer, classID, access.Student)
}

func membersIn(q store.Queries, viewer access.Viewer, classID int64, role access.Role) (members []Member, err error) {
	rows, err := q.Members(classID)
	for _, row := range rows {
		if row.Role == role {
			members = append(members, memberOf(viewer, row))
		}
	}
	return members, err
}
