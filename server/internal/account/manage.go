package account

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Role is what a user is to the whole site.
type Role string

// The roles. Each may do all that the one before may.
const (
	Learner Role = "learner"
	Teacher Role = "teacher"
	Admin   Role = "admin"
)

// Roles lists the roles.
func Roles() []Role { return []Role{Learner, Teacher, Admin} }

// User is an account as admins see it.
type User struct {
	ID        int64     `json:"-"`
	Name      string    `json:"user"`
	Role      Role      `json:"role" doc:"learner, teacher or admin."`
	Disabled  bool      `json:"disabled"`
	CreatedAt time.Time `json:"joined_at"`
}

func userOf(row store.User) User {
	user := User{ID: row.ID, Name: row.Name, Role: Learner, Disabled: row.Disabled, CreatedAt: row.CreatedAt.Time()}
	if row.Admin {
		user.Role = Admin
	} else if row.Teacher {
		user.Role = Teacher
	}
	return user
}

// Find pages through the users whose names hold some text, for an admin. only is empty, "teacher", "admin" or "disabled".
func (s *Service) Find(ctx context.Context, viewer access.Viewer, text, only string, request paging.Request) (paging.Page[User], error) {
	if err := viewer.RequireAdmin(); err != nil {
		return paging.Page[User]{}, err
	}
	filter := store.UserFilter{Key: keyOf(text), Admins: only == string(Admin), Teachers: only == string(Teacher), Disabled: only == "disabled"}
	if only != "" && !filter.Admins && !filter.Teachers && !filter.Disabled {
		return paging.Page[User]{}, refusal.New(refusal.Invalid, "only is %q, but must be teacher, admin or disabled",
			"only 为 %q，但必须是 teacher、admin 或 disabled", value.Abbreviate(only)).At("only")
	}
	var end int64
	fetch := func(after int64, limit int) ([]store.User, error) {
		end = after + int64(limit-1)
		return s.store.Read(ctx).FindUsers(filter, after, limit)
	}
	return paging.Read(request, fetch, userOf, func(User) int64 { return end })
}

func managed(q store.Queries, viewer access.Viewer, id int64) (store.User, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return store.User{}, err
	}
	user, found, err := q.User(id)
	if err == nil && !found {
		err = NoSuchUser("#" + strconv.FormatInt(id, 10))
	}
	return user, err
}

// User returns one user and their ways of signing in, for an admin.
func (s *Service) User(ctx context.Context, viewer access.Viewer, id int64) (User, Ways, error) {
	q := s.store.Read(ctx)
	user, err := managed(q, viewer, id)
	if err != nil {
		return User{}, Ways{}, err
	}
	ways, err := waysIn(q, id)
	return userOf(user), ways, err
}

// Request is an account that an admin asks for.
type Request struct {
	Name     string `json:"user" form:"name"`
	Role     Role   `json:"role,omitempty" form:"role" doc:"learner, which is the default, teacher or admin."`
	Password string `json:"password,omitempty" form:"password" doc:"Leave it out for a random one."`
}

// Create makes an account for an admin to hand over, also while registration is closed. It returns the password.
func (s *Service) Create(ctx context.Context, viewer access.Viewer, asked Request) (User, string, error) {
	if err := viewer.RequireAdmin(); err != nil {
		return User{}, "", err
	}
	role := cmp.Or(asked.Role, Learner)
	if err := role.check(); err != nil {
		return User{}, "", err
	}
	user, err := s.newUser(asked.Name)
	if err != nil {
		return User{}, "", err
	}
	password, hash, err := s.passwordToHandOver(ctx, viewer, asked.Password)
	if err != nil {
		return User{}, "", err
	}
	user.PasswordHash, user.Admin, user.Teacher = hash, role == Admin, role == Teacher
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if err := addUser(tx, &user); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.User, "", phrase.New("added %s as %s", "添加了账号 %s（%s）", user.Name, role.name()))
	})
	return userOf(user), password, err
}

// Change leaves alone what is nil.
type Change struct {
	Role     *Role `json:"role,omitempty" form:"role" doc:"learner, teacher or admin."`
	Disabled *bool `json:"disabled,omitempty" form:"disabled"`
}

// Change applies all of a change or none, for an admin. The site always keeps an admin who can sign in.
func (s *Service) Change(ctx context.Context, viewer access.Viewer, id int64, change Change) (now User, err error) {
	err = s.store.Write(ctx, func(tx store.Tx) error {
		row, err := managed(tx.Queries, viewer, id)
		if err != nil {
			return err
		}
		was := userOf(row)
		now = was
		now.Role, now.Disabled = *cmp.Or(change.Role, &was.Role), *cmp.Or(change.Disabled, &was.Disabled)
		if err := checkChange(tx.Queries, viewer, was, now); err != nil {
			return err
		}
		if now.Role != was.Role {
			err = setRole(tx, viewer, now, row.Teacher)
		}
		if err == nil && now.Disabled != was.Disabled {
			err = setDisabled(tx, viewer, now)
		}
		return err
	})
	return now, err
}

func (u User) administers() bool { return u.Role == Admin && !u.Disabled }

func checkChange(q store.Queries, viewer access.Viewer, was, now User) error {
	if err := now.Role.check(); err != nil {
		return err
	}
	others, err := q.HasOtherAdmin(was.ID)
	switch {
	case err != nil:
		return err
	case was.administers() && !now.administers() && !others:
		return refusal.New(refusal.Conflict, "%s is the last admin; make someone else an admin first", "%s 是最后一位管理员；请先把其他人设为管理员", was.Name)
	case now.Disabled && now.Role == Admin && !others:
		return refusal.New(refusal.Conflict, "the site's only admin cannot be a disabled user; enable %s first", "本站唯一的管理员不能是已停用的用户；请先启用 %s", was.Name)
	case now.Disabled && now.ID == viewer.ID:
		return refusal.New(refusal.Conflict, "you cannot disable your own account; ask another admin", "不能停用自己的账号；请让其他管理员操作")
	}
	return nil
}

func (r Role) check() error {
	if r.name().IsZero() {
		return refusal.New(refusal.Invalid, "the role is %q, but must be learner, teacher or admin", "角色为 %q，但必须是 learner、teacher 或 admin",
			value.Abbreviate(string(r))).At("role")
	}
	return nil
}

func (r Role) name() phrase.Text {
	return map[Role]phrase.Text{Learner: {En: "a learner", Zh: "学习者"}, Teacher: {En: "a teacher", Zh: "教师"}, Admin: {En: "an admin", Zh: "管理员"}}[r]
}

// setRole lets a teacher who becomes an admin stay the teacher of their classes.
func setRole(tx store.Tx, viewer access.Viewer, user User, wasTeacher bool) error {
	if err := tx.SetAdmin(user.ID, user.Role == Admin); err != nil {
		return err
	}
	if err := tx.SetTeacher(user.ID, user.Role == Teacher || user.Role == Admin && wasTeacher); err != nil {
		return err
	}
	return audit.Record(tx, viewer, audit.User, "", phrase.New("made %s %s", "将 %s 设为%s", user.Name, user.Role.name()))
}

func setDisabled(tx store.Tx, viewer access.Viewer, user User) error {
	told := phrase.New("enabled the account %s", "启用了账号 %s", user.Name)
	if user.Disabled {
		told = phrase.New("disabled the account %s", "停用了账号 %s", user.Name)
	}
	if err := tx.SetDisabled(user.ID, user.Disabled); err != nil {
		return err
	}
	if err := tx.EndSessions(user.ID); err != nil {
		return err
	}
	return audit.Record(tx, viewer, audit.User, "", told)
}

// Reset is a new password from an admin.
type Reset struct {
	Password string `json:"password,omitempty" form:"password" doc:"Leave it out for a random one."`
	// Revoke is for an account that was broken into. It forgets the user's known browsers too.
	Revoke bool `json:"revoke,omitempty" form:"revoke" doc:"Also revoke the user's tokens and linked sign-in."`
}

// Reset signs the user out everywhere, and returns the new password.
func (s *Service) Reset(ctx context.Context, viewer access.Viewer, id int64, reset Reset) (string, error) {
	user, err := managed(s.store.Read(ctx), viewer, id)
	if err != nil {
		return "", err
	}
	password, hash, err := s.passwordToHandOver(ctx, viewer, reset.Password)
	if err != nil {
		return "", err
	}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		told := phrase.New("reset the password of %s", "重设了 %s 的密码", user.Name)
		if reset.Revoke {
			told = phrase.New("%s, and revoked their tokens and linked sign-in", "%s，并撤销了其令牌和第三方登录", told)
			if err := tx.RemoveBrowsers(id); err != nil {
				return err
			}
			if err := tx.RemoveTokens(id); err != nil {
				return err
			}
			if err := tx.RemoveIdentities(id); err != nil {
				return err
			}
		}
		if err := tx.SetPassword(id, hash, ""); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.User, "", told)
	})
	if err != nil {
		return "", err
	}
	return password, nil
}
