package classroom

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Slip is a password to hand to a student. Only its hash is kept, so it cannot be shown again.
type Slip struct {
	Member
	Password string `json:"password" doc:"It cannot be shown again."`
}

type firstPassword struct{ password, hash string }

// firstPasswords is called before a transaction, which would hold up every other write meanwhile.
func firstPasswords(count int) []firstPassword {
	made := make([]firstPassword, count)
	for i := range made {
		made[i].password, made[i].hash = account.FirstPassword()
	}
	return made
}

// ResetPasswords gives new passwords to all of the chosen members or to none, for the class's teacher, whose
// own roster must have made the accounts. It signs them out everywhere, and revokes their API tokens.
func (s *Service) ResetPasswords(ctx context.Context, viewer access.Viewer, classID int64, userIDs []int64) (slips []Slip, err error) {
	members, err := resettable(s.store.Read(ctx), viewer, classID, userIDs)
	if err != nil {
		return nil, err
	}
	passwords := firstPasswords(len(members))
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		// Someone may have been promoted meanwhile.
		if members, err = resettable(tx.Queries, viewer, classID, userIDs); err != nil {
			return err
		}
		for i, member := range members {
			if err := tx.SetPassword(member.UserID, passwords[i].hash, ""); err != nil {
				return err
			}
			if err := tx.RemoveTokens(member.UserID); err != nil {
				return err
			}
			slips = append(slips, Slip{Member: memberOf(viewer, member), Password: passwords[i].password})
		}
		// Whoever resets a password can sign in with it, so admins can see who did.
		return audit.Record(tx, viewer, audit.User, "", phrase.New("reset the passwords of %s", "重设了 %s 的密码", namesOf(members)))
	})
	if err != nil {
		return nil, err
	}
	return slips, nil
}

func namesOf(members []store.Member) string {
	names := make([]string, len(members))
	for i, member := range members {
		names[i] = member.User
	}
	return strings.Join(names, ", ")
}

func resettable(q store.Queries, viewer access.Viewer, classID int64, userIDs []int64) ([]store.Member, error) {
	if _, err := findClass(q, viewer, classID, access.Teacher); err != nil {
		return nil, err
	}
	members, err := choose(q, classID, userIDs)
	if at := slices.IndexFunc(members, func(m store.Member) bool { return !viewer.CanResetPasswordOf(m.Pupil) }); at >= 0 {
		return nil, refusal.New(refusal.Forbidden,
			"you cannot reset the password of %s, as your roster did not make that account, or it now has rights of its own; no password was changed",
			"你不能重置 %s 的密码：该账号不是由你的名单创建的，或已拥有其他权限；所有密码均未改动", members[at].User).At("members")
	}
	return members, err
}
