package classroom

import (
	"cmp"
	"context"
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxStudents bounds a class.
const maxStudents = roster.MaxRows

// Details is what a school calls a student.
type Details struct {
	Number   string `json:"number,omitempty" form:"number" doc:"The student number, as text."`
	FullName string `json:"full_name,omitempty" form:"full_name"`
	Section  string `json:"section,omitempty" form:"section"`
}

// Application is what a student sends to join a class.
type Application struct {
	Code string `json:"code" form:"code"`
	Details
}

// Members lists a class's students, or its assistants, for its staff.
func (s *Service) Members(ctx context.Context, viewer access.Viewer, classID int64, role access.Role) ([]Member, error) {
	q := s.store.Read(ctx)
	if _, err := findClass(q, viewer, classID, access.Assistant); err != nil {
		return nil, err
	}
	return membersIn(q, viewer, classID, role)
}

func findMember(q store.Queries, classID, userID int64) (store.Member, error) {
	row, found, err := q.Member(classID, userID)
	if err == nil && !found {
		err = noSuchMember(userID)
	}
	return row, err
}

func noSuchMember(userID int64) error {
	return refusal.New(refusal.NotFound, "user %d is not on this class's roster", "编号为 %d 的用户不在本班名单中", userID)
}

// Join makes the viewer a student of the class that has the code. One who has a role in it already keeps that.
func (s *Service) Join(ctx context.Context, viewer access.Viewer, sent Application) (class Class, err error) {
	if err := viewer.RequireUser(); err != nil {
		return Class{}, err
	}
	if err := s.joins.Take(viewer.ID); err != nil {
		return Class{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		row, found, err := tx.ClassWithCode(viewer.ID, asCode(sent.Code))
		if !found {
			return cmp.Or(err, invalid("code", "no class has this code; check it, or ask your teacher whether joining is open", "没有班级使用这个加入码；请核对，或向老师确认是否开放加入"))
		}
		if class = classOf(viewer, row); class.Role != "" {
			return nil
		}
		if err := requireRoom(class, 1); err != nil {
			return err
		}
		if err := putDetails(tx, store.Member{ClassID: row.ID, UserID: viewer.ID, Role: access.Student}, sent.Details); err != nil {
			return err
		}
		if err := tx.BeginStay(row.ID, viewer.ID, tx.Now()); err != nil {
			return err
		}
		class, err = findClass(tx.Queries, viewer, row.ID, access.Student)
		return err
	})
	return class, err
}

// asCode forgives case, spaces and the hyphen.
func asCode(typed string) string {
	code := strings.NewReplacer("-", "", " ", "", "–", "", "—", "").Replace(strings.ToUpper(roster.Tidy(typed)))
	return code[:len(code)/2] + "-" + code[len(code)/2:]
}

func requireRoom(class Class, more int) error {
	if class.Students+more > maxStudents {
		return refusal.New(refusal.Conflict, "a class may have %d students", "每个班级最多 %d 名学生", maxStudents)
	}
	return nil
}

// numberKey is equal for numbers that differ only in what a spreadsheet drops.
func numberKey(number string) string {
	if number == "" {
		return ""
	}
	return "#" + strings.ToLower(strings.TrimLeft(number, "0"))
}

func putDetails(tx store.Tx, member store.Member, typed Details) error {
	row, err := roster.Row{Number: typed.Number, FullName: typed.FullName, Section: typed.Section}.Clean()
	if err != nil {
		return err
	}
	others, err := tx.Members(member.ClassID)
	if err != nil {
		return err
	}
	for _, other := range others {
		if row.Number != "" && numberKey(other.Number) == numberKey(row.Number) && other.UserID != member.UserID {
			return refusal.New(refusal.Conflict, "another account in this class has the student number %s; if it is yours, sign in with the one that your teacher gave you",
				"本班已有账号使用学号 %s；如果这是你的学号，请使用老师发放的账号登录", row.Number).At("number")
		}
	}
	member.Number, member.FullName, member.Section = row.Number, row.FullName, row.Section
	return tx.PutMember(member)
}

// SetDetails corrects what the roster says of a member, for the class's teacher.
func (s *Service) SetDetails(ctx context.Context, viewer access.Viewer, classID, userID int64, details Details) error {
	return s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		member, err := findMember(tx.Queries, classID, userID)
		if err != nil {
			return err
		}
		if err := putDetails(tx, member, details); err != nil {
			return err
		}
		return tx.RenameRosterAccount(store.RosterAccount{UserID: userID, MadeBy: class.teacherID, FullName: roster.Tidy(details.FullName)})
	})
}

// AddAssistant makes any user an assistant, for the class's teacher. Refusals have Field "user".
func (s *Service) AddAssistant(ctx context.Context, viewer access.Viewer, classID int64, name string) error {
	return s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		user, found, err := account.UserCalled(tx.Queries, name)
		if !found {
			return cmp.Or(err, invalid("user", "there is no user named %q; they must have an account first", "没有名为 %q 的用户；对方需要先有账号", value.Abbreviate(name)))
		}
		assists, err := fitForStaff(tx.Queries, class, user)
		if err != nil || assists {
			return err
		}
		if err := tx.PutMember(store.Member{ClassID: classID, UserID: user.ID, Role: access.Assistant}); err != nil {
			return err
		}
		return tx.SetUnaware(classID, user.ID, true)
	})
}

// fitForStaff refuses the class's teacher and its students.
func fitForStaff(q store.Queries, class Class, user store.User) (assists bool, err error) {
	if user.ID == class.teacherID {
		return false, invalid("user", "the user %s teaches this class", "用户 %s 是本班的教师", user.Name)
	}
	member, _, err := q.Member(class.ID, user.ID)
	if member.Role == access.Student {
		return false, invalid("user", "the user %s is a student of this class; remove them from the roster first",
			"用户 %s 是本班的学生；请先将其移出名单", user.Name)
	}
	return member.Role == access.Assistant, err
}

// Remove takes students or assistants out of a class, for its teacher. Their accounts
// and submissions stay, so the grades of one who is added again come back.
func (s *Service) Remove(ctx context.Context, viewer access.Viewer, classID int64, userIDs ...int64) error {
	return s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, _ Class) error {
		members, err := choose(tx.Queries, classID, userIDs)
		if err != nil {
			return err
		}
		for _, member := range members {
			if err := tx.RemoveMember(classID, member.UserID); err != nil {
				return err
			}
			if err := tx.EndStay(classID, member.UserID, false); err != nil {
				return err
			}
		}
		return nil
	})
}

// choose returns some members in the roster's order.
func choose(q store.Queries, classID int64, userIDs []int64) (chosen []store.Member, err error) {
	if len(userIDs) == 0 {
		return nil, invalid("members", "choose at least one student", "请至少选择一名学生")
	}
	wanted := make(map[int64]bool, len(userIDs))
	for _, id := range userIDs {
		wanted[id] = true
	}
	members, err := q.Members(classID)
	for _, member := range members {
		if wanted[member.UserID] {
			chosen = append(chosen, member)
			delete(wanted, member.UserID)
		}
	}
	for id := range wanted {
		return nil, cmp.Or(err, noSuchMember(id))
	}
	return chosen, err
}
