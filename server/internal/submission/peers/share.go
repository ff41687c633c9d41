package peers

import (
	"context"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	// MaxNoteRunes bounds a note.
	MaxNoteRunes = 2000
	// maxShares leaves one person room for several approaches to a problem, but not for filling its list.
	maxShares = 5
)

// Solution is a shared submission.
type Solution struct {
	// ID is the submission's.
	ID, UserID     int64
	User, Language string
	// Note is plain text.
	Note, Source string
	Time         time.Duration
	MemoryKB     int64
	SharedAt     time.Time
	position     int64
}

// Shared pages through a problem's shared solutions, newest first, for those who have solved it. An empty language means all.
func (s *Service) Shared(ctx context.Context, viewer access.Viewer, slug, language string, request paging.Request) (paging.Page[Solution], error) {
	entry, err := s.openToSharing(ctx, viewer, slug)
	if err == nil {
		err = viewer.RequireSharedReader(entry.Standing == catalog.Solved, entry.Managed || viewer.Admin)
	}
	if err != nil {
		return paging.Page[Solution]{}, err
	}
	fetch := func(before int64, limit int) ([]store.Share, error) {
		return s.store.Read(ctx).Shares(slug, language, before, limit)
	}
	convert := func(row store.Share) Solution {
		return Solution{
			ID: row.SubmissionID, UserID: row.UserID, User: row.UserName, Language: row.Language, Note: row.Note, Source: row.Source,
			Time: row.Time, MemoryKB: row.MemoryKB, SharedAt: row.CreatedAt.Time(), position: row.ID,
		}
	}
	return paging.Read(request, fetch, convert, func(solution Solution) int64 { return solution.position })
}

// Sharing is how a submission stands. One that is Shared is shown only while it Solves its problem.
type Sharing = store.Sharing

// SharingOf tells a submission's author whether it is shared.
func (s *Service) SharingOf(ctx context.Context, viewer access.Viewer, id int64) (Sharing, error) {
	found, err := s.submissions.Get(ctx, viewer, id, 0)
	if err == nil {
		err = viewer.RequireSharer(found.UserID)
	}
	if err != nil {
		return Sharing{}, err
	}
	return s.store.Read(ctx).SharingOf(id)
}

// Share shows the viewer's accepted submission to all who have solved its problem, or changes its note.
func (s *Service) Share(ctx context.Context, viewer access.Viewer, id int64, note string) error {
	found, err := s.submissions.Get(ctx, viewer, id, 0)
	if err != nil {
		return err
	}
	if err := viewer.RequireSharer(found.UserID); err != nil {
		return err
	}
	if _, err := s.openToSharing(ctx, viewer, found.Problem); err != nil {
		return err
	}
	if note, err = cleanNote(note); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if err := requireShareable(tx.Queries, id, viewer.ID, found.Problem); err != nil {
			return err
		}
		return tx.PutShare(id, note)
	})
}

func cleanNote(note string) (string, error) {
	note, err := catalog.CleanText("note", note, len(note))
	note = strings.TrimSpace(note)
	if length := utf8.RuneCountInString(note); length > MaxNoteRunes {
		return "", refusal.New(refusal.TooLarge, "the note has %d characters, but may have at most %d", "说明有 %d 个字符，而上限是 %d", length, MaxNoteRunes).At("note")
	}
	return note, err
}

func requireShareable(q store.Queries, id, userID int64, slug string) error {
	sharing, err := q.SharingOf(id)
	switch {
	case err != nil:
		return err
	case sharing.Removed:
		return refusal.New(refusal.Conflict, "an admin has removed this solution, so it cannot be shared again", "这份解法已被管理员移除，不能再次分享")
	case !sharing.Solves:
		return refusal.New(refusal.Conflict, "only an accepted submission can be shared, and one in a contest only once its results are out",
			"只有通过的提交才能分享；比赛中的提交要等到成绩公布之后")
	case sharing.Shared:
		return nil
	}
	count, err := q.SharesBy(userID, slug)
	if err == nil && count >= maxShares {
		return refusal.New(refusal.Conflict, "you may share %d solutions of one problem; withdraw one first", "每道题最多分享 %d 份解法；请先撤回一份", maxShares)
	}
	return err
}

// Unshare withdraws the viewer's own solution or, for an admin, removes another's for good. One that is not shared is left as it is.
func (s *Service) Unshare(ctx context.Context, viewer access.Viewer, id int64) error {
	found, err := s.submissions.Get(ctx, viewer, id, 0)
	if err != nil {
		return err
	}
	if err := viewer.RequireUnsharer(found.UserID); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		if found.UserID == viewer.ID {
			return tx.WithdrawShare(id)
		}
		if removed, err := tx.RemoveShare(id); !removed {
			return err
		}
		return audit.Record(tx, viewer, audit.Delete, found.Problem, phrase.New("removed the solution that %s shared, submission %d", "移除了 %s 分享的解法（提交 %d）", found.User, id))
	})
}
