package api

import (
	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

type verdictChangeReply struct {
	Submission int64         `json:"submission"`
	User       string        `json:"user"`
	Language   string        `json:"language"`
	Old        judge.Verdict `json:"old_verdict"`
	New        judge.Verdict `json:"new_verdict"`
	OldScore   float64       `json:"old_score"`
	NewScore   float64       `json:"new_score"`
}

type rejudgePreviewReply struct {
	Done     bool                 `json:"done" doc:"Until it is, ask again."`
	Outdated bool                 `json:"outdated" doc:"The problem has changed since, so this cannot be applied."`
	Total    int64                `json:"total"`
	Judged   int64                `json:"judged"`
	Unjudged int64                `json:"unjudged" doc:"Those on which the judge failed. They keep their verdicts."`
	Changed  int64                `json:"changed"`
	Changes  []verdictChangeReply `json:"changes" doc:"The first 200."`
}

func (h handlers) startRejudge(c *call, body submission.RejudgeRequest) (rejudgePreviewReply, error) {
	if err := h.Submissions.StartRejudgePreview(c.ctx(), c.viewer, c.slug, body); err != nil {
		return rejudgePreviewReply{}, err
	}
	return h.rejudgePreview(c)
}

func (h handlers) rejudgePreview(c *call) (rejudgePreviewReply, error) {
	p, err := h.Submissions.RejudgePreview(c.ctx(), c.viewer, c.slug, c.wait)
	changes := convertAll(p.Changes, func(one submission.VerdictChange) verdictChangeReply {
		return verdictChangeReply{
			Submission: one.SubmissionID, User: one.User, Language: one.Language, Old: one.Old, New: one.New, OldScore: one.OldScore, NewScore: one.NewScore,
		}
	})
	return rejudgePreviewReply{
		Done: p.Done, Outdated: p.Outdated, Total: p.Total, Judged: p.Judged, Unjudged: p.Unjudged, Changed: p.Changed, Changes: changes,
	}, err
}

type appliedRejudgeReply struct {
	Changed int64 `json:"changed"`
}

func (h handlers) applyRejudge(c *call) (appliedRejudgeReply, error) {
	changed, err := h.Submissions.ApplyRejudge(c.ctx(), c.viewer, c.slug)
	return appliedRejudgeReply{Changed: changed}, err
}

func (h handlers) discardRejudge(c *call) (nothing, error) {
	return nothing{}, h.Submissions.DiscardRejudge(c.ctx(), c.viewer, c.slug)
}
