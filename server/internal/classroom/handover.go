package classroom

import (
	"cmp"
	"context"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Successor finds a user who can take over a class or a contest. Refusals have Field "user".
func Successor(q store.Queries, name string) (store.User, error) {
	user, found, err := account.UserCalled(q, name)
	switch {
	case !found:
		return user, cmp.Or(err, invalid("user", "there is no user %q", "没有 %q 这个用户", value.Abbreviate(name)))
	case user.Disabled:
		return user, invalid("user", "the account %s is disabled", "账号 %s 已停用", user.Name)
	case !user.Teacher && !user.Admin:
		return user, invalid("user", "the user %s is not a teacher; ask an admin to make them one first", "用户 %s 不是教师；请先让管理员将其设为教师", user.Name)
	}
	return user, nil
}

// HandOver gives a class to another teacher, for its present one. No grade is lost, in this class or in those that stay behind.
func (s *Service) HandOver(ctx context.Context, viewer access.Viewer, classID int64, name string) error {
	return s.change(ctx, viewer, classID, access.Teacher, func(tx store.Tx, class Class) error {
		next, err := Successor(tx.Queries, name)
		if err != nil {
			return err
		}
		if _, err := fitForStaff(tx.Queries, class, next); err != nil {
			return err
		}
		if err := tx.RemoveMember(classID, next.ID); err != nil {
			return err
		}
		if err := tx.CopyStaysAcross(classID, class.teacherID); err != nil {
			return err
		}
		if err := tx.SetClassTeacher(classID, class.teacherID, next.ID); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.User, "", phrase.New("handed class %d, %s, over to %s", "将班级 %d（%s）移交给 %s", classID, class.Title(), next.Name))
	})
}
