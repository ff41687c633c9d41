package classroom

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxNews bounds the notices on one page. The others follow as these are answered.
const maxNews = 3

// News lists the classes to which a teacher has added the viewer, until they stay or leave.
func (s *Service) News(ctx context.Context, viewer access.Viewer) (classes []Class, err error) {
	if !viewer.SignedIn() {
		return nil, nil
	}
	rows, err := s.store.Read(ctx).ClassesUnknownTo(viewer.ID, maxNews)
	for _, row := range rows {
		class := classOf(viewer, row)
		class.Role = row.Membership // An admin, who teaches every class, may be added to one too.
		classes = append(classes, class)
	}
	return classes, err
}

// Stay takes a class out of the viewer's News.
func (s *Service) Stay(ctx context.Context, viewer access.Viewer, classID int64) error {
	return s.change(ctx, viewer, classID, access.Student, func(tx store.Tx, _ Class) error {
		return tx.SetUnaware(classID, viewer.ID, false)
	})
}

// Leave takes the viewer out of a class, unless its teacher's roster made their account.
func (s *Service) Leave(ctx context.Context, viewer access.Viewer, classID int64) error {
	return s.change(ctx, viewer, classID, access.Student, func(tx store.Tx, class Class) error {
		if !class.Leavable {
			return refusal.New(refusal.Forbidden, "a class cannot be left by its teacher, or by an account that its teacher made; the teacher removes those from the roster",
				"本班教师和由该教师创建的账号不能自行退出；如需退出，请联系老师移出名单")
		}
		if err := tx.RemoveMember(classID, viewer.ID); err != nil {
			return err
		}
		return tx.EndStay(classID, viewer.ID, true)
	})
}

// Leavers names the students who have left by themselves, for the staff, so that none goes missing from the gradebook unseen.
func (s *Service) Leavers(ctx context.Context, viewer access.Viewer, classID int64) ([]string, error) {
	q := s.store.Read(ctx)
	if _, err := findClass(q, viewer, classID, access.Assistant); err != nil {
		return nil, err
	}
	return q.Leavers(classID)
}
