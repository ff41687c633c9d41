package contest

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	maxMessageBytes  = 8 << 10
	maxOpenQuestions = 10
)

// Clarification is a question with its answer or, with no Question, an announcement. Its texts are plain.
type Clarification struct {
	ID int64
	// Asker is empty but for managers and the asker.
	Asker string
	// Label is that of the problem which it is about, if any.
	Label            string
	Question, Answer string
	// Public says that all contestants see it.
	Public bool
	// AnsweredAt is zero until then.
	CreatedAt, AnsweredAt time.Time
}

func (c Contest) clarificationOf(row store.Clarification, slugs []string) Clarification {
	shown := Clarification{
		ID: row.ID, Question: row.Question, Answer: row.Answer, Public: row.Public,
		CreatedAt: row.CreatedAt.Time().In(c.Zone), AnsweredAt: row.AnsweredAt.Time().In(c.Zone),
	}
	if c.Managed || row.AskerID == c.viewer.ID {
		shown.Asker = row.Asker
	}
	if at := slices.Index(slugs, row.Problem); at >= 0 {
		shown.Label = labelOf(at)
	}
	return shown
}

// Clarifications pages through the public ones and a contestant's own or, for a manager, all: first the unanswered, then the latest.
func (s *Service) Clarifications(ctx context.Context, c Contest, request paging.Request) (paging.Page[Clarification], error) {
	q := s.parts.Store.Read(ctx)
	pins, err := c.pins(q)
	if err := cmp.Or(c.requireContestant(), err); err != nil {
		return paging.Page[Clarification]{}, err
	}
	var end int64
	fetch := func(offset int64, limit int) ([]store.Clarification, error) {
		end = offset + int64(limit-1)
		return q.Clarifications(c.ID, c.viewer.ID, c.Managed, offset, limit)
	}
	convert := func(row store.Clarification) Clarification { return c.clarificationOf(row, slugsOf(pins)) }
	return paging.Read(request, fetch, convert, func(Clarification) int64 { return end })
}

// Message is a question or an announcement. Refusals of one have Field "text" or "problem".
type Message struct {
	Text    string `json:"text" form:"text" doc:"Plain text, at most 8 KiB."`
	Problem string `json:"problem,omitempty" form:"problem" doc:"The slug of the problem that it is about."`
}

// PostMessage is Ask or Announce.
type PostMessage func(ctx context.Context, viewer access.Viewer, id int64, m Message) (Clarification, error)

// Ask puts a contestant's question to the managers, until the results are public.
func (s *Service) Ask(ctx context.Context, viewer access.Viewer, id int64, m Message) (Clarification, error) {
	return s.post(ctx, viewer, id, m, func(q store.Queries, c Contest, text string) (row store.Clarification, err error) {
		if err := c.requireContestant(); err != nil {
			return row, err
		}
		if c.Released {
			return row, refusal.New(refusal.Conflict, "the contest is over, and takes no more questions", "比赛已结束，不再接受提问")
		}
		own, err := q.TallyClarifications(id, viewer.ID, false)
		if own.Unanswered >= maxOpenQuestions {
			return row, refusal.New(refusal.Conflict, "%d of your questions await an answer; ask again once you have one",
				"你有 %d 个提问正在等待回复，收到回复后才能继续提问", maxOpenQuestions)
		}
		return store.Clarification{AskerID: viewer.ID, Asker: viewer.Name, Question: text}, cmp.Or(err, s.questions.Take(viewer.ID))
	})
}

// Announce tells all contestants, for a manager.
func (s *Service) Announce(ctx context.Context, viewer access.Viewer, id int64, m Message) (Clarification, error) {
	return s.post(ctx, viewer, id, m, func(_ store.Queries, c Contest, text string) (store.Clarification, error) {
		return store.Clarification{Answer: text, Public: true, AnsweredAt: c.now}, c.RequireManager()
	})
}

func (s *Service) post(ctx context.Context, viewer access.Viewer, id int64, m Message,
	compose func(q store.Queries, c Contest, text string) (store.Clarification, error),
) (posted Clarification, err error) {
	text, err := cleanMessage(m.Text)
	if err != nil {
		return Clarification{}, err
	}
	err = s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		row, err := compose(tx.Queries, c, text)
		if err != nil {
			return err
		}
		pins, err := c.pins(tx.Queries)
		if err != nil {
			return err
		}
		if m.Problem != "" && !slices.Contains(slugsOf(pins), m.Problem) {
			return invalid("problem", "choose one of the contest's problems, or none", "请选择本场比赛的一道题，或者不选")
		}
		row.ContestID, row.Problem, row.CreatedAt = id, m.Problem, c.now
		err = tx.AddClarification(&row)
		posted = c.clarificationOf(row, slugsOf(pins))
		return err
	})
	return posted, err
}

// Answer answers a question, or corrects an answer or an announcement, for a manager. With public, all contestants
// see the question and its answer, but not who asked. What is public stays so.
func (s *Service) Answer(ctx context.Context, viewer access.Viewer, id, clarificationID int64, text string, public bool) error {
	return s.manage(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		row, found, err := tx.Clarification(id, clarificationID)
		if !found {
			return cmp.Or[error](err, refusal.New(refusal.NotFound, "this contest has no clarification %d", "这场比赛没有编号为 %d 的答疑", clarificationID))
		}
		if row.Answer, err = cleanMessage(text); err != nil {
			return err
		}
		row.Public, row.AnsweredAt = row.Public || public, c.now
		return tx.SetAnswer(row)
	})
}

func cleanMessage(text string) (string, error) {
	text, err := catalog.CleanText("text", text, maxMessageBytes)
	if err == nil && text == "" {
		return "", invalid("text", "the message is empty", "内容为空")
	}
	return strings.TrimSpace(text), err
}
