package api

import "github.com/duipai-oj/duipai/server/internal/submission"

func (h handlers) startRejudge(c *call, body submission.RejudgeRequest) (submission.RejudgePreview, error) {
	if err := h.Submissions.StartRejudgePreview(c.ctx(), c.viewer, c.slug, body); err != nil {
		return submission.RejudgePreview{}, err
	}
	return h.rejudgePreview(c)
}

func (h handlers) rejudgePreview(c *call) (submission.RejudgePreview, error) {
	return h.Submissions.RejudgePreview(c.ctx(), c.viewer, c.slug, c.wait)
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
