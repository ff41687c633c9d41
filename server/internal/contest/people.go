package contest

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	maxNamesAtOnce = 5000
	// maxNamesQuoted bounds a refusal of unknown names.
	maxNamesQuoted = 20
)

// Join enters the viewer in a contest that has not ended. Joining again changes nothing.
func (s *Service) Join(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		switch {
		case c.Joined:
			return nil
		case c.Phase == Ended:
			return refusal.New(refusal.Conflict, "the contest has ended; you can take it virtually once its results are public",
				"比赛已结束；成绩公布后可以虚拟参赛")
		}
		return tx.PutContestant(id, viewer.ID, 0, 0)
	})
}

// Leave undoes Join before the start. Afterwards it would hide a bad result, or open the way to verdicts without penalty.
func (s *Service) Leave(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		if c.Phase != Upcoming {
			return refusal.New(refusal.Conflict, "you can leave a contest only before it starts", "只能在比赛开始前取消报名")
		}
		return tx.RemoveContestant(id, viewer.ID)
	})
}

// CanReplay reports whether StartVirtual would succeed, once the viewer has signed in.
func (s *Service) CanReplay(ctx context.Context, c Contest) (bool, error) {
	err := requireReplayable(s.parts.Store.Read(ctx), c)
	if refusal.Is(err, refusal.Conflict) {
		return false, nil
	}
	return err == nil, err
}

func requireReplayable(q store.Queries, c Contest) error {
	if !c.Released {
		return refusal.New(refusal.Conflict, "a contest can be taken virtually only once its results are public", "成绩公布后才能虚拟参赛")
	}
	sent, err := q.ContestSubmissionsOf(c.ID, c.viewer.ID)
	if len(sent) > 0 || c.Virtual != nil {
		return refusal.New(refusal.Conflict, "you have taken this contest already; its problems are open for practice", "你已经参加过这场比赛；可以直接练习其中的题目")
	}
	return err
}

// StartVirtual gives the viewer a finished contest's whole length from now on, once, against its recorded scoreboard.
func (s *Service) StartVirtual(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		if err := requireReplayable(tx.Queries, c); err != nil {
			return err
		}
		return tx.PutContestant(id, viewer.ID, c.now, c.now+c.row.EndsAt-c.row.StartsAt)
	})
}

// StopVirtual ends the viewer's virtual contest early.
func (s *Service) StopVirtual(ctx context.Context, viewer access.Viewer, id int64) error {
	return s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		if c.Virtual == nil || !c.Competing {
			return refusal.New(refusal.Conflict, "you are not taking this contest virtually now", "你目前没有在虚拟参加这场比赛")
		}
		return tx.PutContestant(id, viewer.ID, c.row.VirtualStartsAt, c.now)
	})
}

// Person is someone who is invited, has joined, or both.
type Person = store.Contestant

// People lists them by name, for a manager.
func (s *Service) People(ctx context.Context, c Contest) ([]Person, error) {
	if err := c.RequireManager(); err != nil {
		return nil, err
	}
	return s.parts.Store.Read(ctx).ContestPeople(c.ID)
}

// FullNames gives a manager, by user id, what their own rosters call their students, whose user names are often mere numbers. Others get none.
func (s *Service) FullNames(ctx context.Context, c Contest) (map[int64]string, error) {
	if !c.Managed {
		return nil, nil
	}
	students, err := s.parts.Store.Read(ctx).NamedStudents(c.viewer.ID)
	names := make(map[int64]string, len(students))
	for _, student := range students {
		names[student.UserID] = student.FullName
	}
	return names, err
}

// SplitNames reads a pasted list: a column or a row of a spreadsheet, or names between commas. A name may hold spaces.
func SplitNames(text string) (names []string) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\r\n\t,;，；、\u2028\u2029", r) }) {
		if name = strings.Trim(strings.TrimSpace(name), "\ufeff\u200b\"“” "); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// Invitation is whom to admit to a contest.
type Invitation struct {
	Users []string `json:"users,omitempty" form:"-" doc:"Names. If one has no account, nobody is invited."`
	Class int64    `json:"class,omitempty" form:"class" doc:"The id of a class of yours, whose present students are invited."`
}

// Invite says how many had no invitation before. Refusals have Field "users" or "class".
func (s *Service) Invite(ctx context.Context, viewer access.Viewer, id int64, whom Invitation) (added int64, err error) {
	err = s.manage(ctx, viewer, id, func(tx store.Tx, _ Contest) error {
		if len(whom.Users) == 0 && whom.Class == 0 {
			return invalid("users", "give at least one name, or choose a class", "请至少填写一个用户名，或选择一个班级")
		}
		users, err := usersCalled(tx.Queries, whom.Users)
		if err != nil {
			return err
		}
		students, err := studentsOf(tx.Queries, viewer, whom.Class)
		if err != nil {
			return err
		}
		for _, userID := range slices.Concat(users, students) {
			isNew, err := tx.Invite(id, userID)
			if err != nil {
				return err
			}
			if isNew {
				added++
			}
		}
		return nil
	})
	return added, err
}

func usersCalled(q store.Queries, names []string) (ids []int64, err error) {
	if len(names) > maxNamesAtOnce {
		return nil, refusal.New(refusal.TooLarge, "there are %d names; invite at most %d at once", "共有 %d 个用户名；每次最多邀请 %d 人",
			len(names), maxNamesAtOnce).At("users")
	}
	var unknown []string
	for _, name := range names {
		user, found, err := account.UserCalled(q, name)
		if err != nil {
			return nil, err
		}
		if ids = append(ids, user.ID); !found {
			unknown = append(unknown, value.Abbreviate(strings.ToValidUTF8(name, "\uFFFD")))
		}
	}
	if len(unknown) == 0 {
		return ids, nil
	}
	quoted := strings.Join(unknown[:min(len(unknown), maxNamesQuoted)], ", ")
	if len(unknown) > maxNamesQuoted {
		quoted += ", …"
	}
	return nil, invalid("users", "nobody was invited, because these names (%d) have no account: %s", "未邀请任何人，因为以下 %d 个用户名不存在：%s", len(unknown), quoted)
}

func studentsOf(q store.Queries, viewer access.Viewer, classID int64) (ids []int64, err error) {
	if classID == 0 {
		return nil, nil
	}
	students, err := classroom.Students(q, viewer, classID)
	if refused, ok := refusal.As(err); ok {
		return nil, invalid("class", "%s", "%s", refused.Text)
	}
	for _, student := range students {
		ids = append(ids, student.UserID)
	}
	return ids, err
}

// Remove takes back a user's invitation and their place on the scoreboard, for a manager.
func (s *Service) Remove(ctx context.Context, viewer access.Viewer, id int64, name string) error {
	return s.manage(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		user, found, err := account.UserCalled(tx.Queries, name)
		if !found {
			return cmp.Or[error](err, refusal.New(refusal.NotFound, "there is no user %q", "没有 %q 这个用户", value.Abbreviate(name)).At("user"))
		}
		if err := tx.RemoveInvitation(id, user.ID); err != nil {
			return err
		}
		if err := tx.RemoveContestant(id, user.ID); err != nil {
			return err
		}
		return c.record(tx, "removed from contest %d, %s: %s", "从比赛 %d（%s）中移除了 %s", user.Name)
	})
}

// HandOver gives a contest to another teacher, for a manager. Refusals have Field "user".
func (s *Service) HandOver(ctx context.Context, viewer access.Viewer, id int64, name string) error {
	return s.manage(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		next, err := classroom.Successor(tx.Queries, name)
		if err != nil {
			return err
		}
		if err := tx.SetContestOwner(id, next.ID); err != nil {
			return err
		}
		return c.record(tx, "handed contest %d, %s, over to %s", "将比赛 %d（%s）移交给 %s", next.Name)
	})
}
