package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
)

type assignmentProblemReply struct {
	Slug   string `json:"slug"`
	Title  string `json:"title"`
	Points int    `json:"points"`
}

type assignmentReply struct {
	ID             int64                    `json:"id"`
	Title          string                   `json:"title"`
	Instructions   string                   `json:"instructions"`
	OpensAt        time.Time                `json:"opens_at"`
	DueAt          time.Time                `json:"due_at"`
	ClosesAt       time.Time                `json:"closes_at"`
	LatePercent    int                      `json:"late_percent"`
	ShowsTests     bool                     `json:"shows_tests"`
	ShowsDiagnosis bool                     `json:"shows_diagnosis"`
	ShowsRepairs   bool                     `json:"shows_repairs"`
	Phase          classroom.Phase          `json:"phase" doc:"upcoming, open, late or closed, before any extension. Archiving its class closes it."`
	Problems       []assignmentProblemReply `json:"problems"`
}

func (c *call) assignmentOf(a classroom.Assignment) assignmentReply {
	return assignmentReply{
		ID: a.ID, Title: a.Title, Instructions: a.Instructions, OpensAt: a.OpensAt, DueAt: a.DueAt, ClosesAt: a.ClosesAt, LatePercent: a.LatePercent,
		ShowsTests: a.ShowsTests, ShowsDiagnosis: !a.HidesDiagnosis, ShowsRepairs: a.ShowsRepairs, Phase: a.Phase(),
		Problems: convertAll(a.Problems, func(p classroom.Problem) assignmentProblemReply {
			return assignmentProblemReply{p.Slug, c.say(p.Title), p.Points}
		}),
	}
}

func (h handlers) assignments(c *call) (list[assignmentReply], error) {
	_, assignments, err := h.Courses.Assignments(c.ctx(), c.viewer, c.idOf("class"))
	return pageOf(c, assignments, err, c.assignmentOf)
}

func (h handlers) assignment(c *call) (assignmentReply, error) {
	_, a, err := h.Courses.Assignment(c.ctx(), c.viewer, c.idOf("class"), c.id, access.Student)
	return c.assignmentOf(a), err
}

func (h handlers) assign(c *call, body classroom.AssignmentRequest) (assignmentReply, error) {
	a, err := body.Assignment(c.idOf("id"), optionalTime)
	if err != nil {
		return assignmentReply{}, err
	}
	if c.id, err = h.Courses.Assign(c.ctx(), c.viewer, c.idOf("class"), a); err != nil {
		return assignmentReply{}, err
	}
	return h.assignment(c)
}

func (h handlers) unassign(c *call) (nothing, error) {
	return nothing{}, h.Courses.Unassign(c.ctx(), c.viewer, c.idOf("class"), c.id)
}

type extension struct {
	DueAt string `json:"due_at" doc:"RFC 3339. The time for late work moves with it."`
}

func (h handlers) extend(c *call, body extension) (nothing, error) {
	due, err := requiredTime("due_at", body.DueAt)
	if err != nil {
		return nothing{}, err
	}
	return nothing{}, h.Courses.Extend(c.ctx(), c.viewer, c.idOf("class"), c.id, c.idOf("member"), due)
}

func (h handlers) revokeExtension(c *call) (nothing, error) {
	return nothing{}, h.Courses.Extend(c.ctx(), c.viewer, c.idOf("class"), c.id, c.idOf("member"), time.Time{})
}
