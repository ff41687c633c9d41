package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
)

type assignedProblem struct {
	Slug   string `json:"slug"`
	Points *int   `json:"points,omitempty" doc:"100 by default."`
}

type newAssignment struct {
	Title        string            `json:"title"`
	Instructions string            `json:"instructions,omitempty" doc:"Markdown."`
	OpensAt      string            `json:"opens_at,omitempty" doc:"RFC 3339. By default now, or as it was."`
	DueAt        string            `json:"due_at" doc:"RFC 3339."`
	ClosesAt     string            `json:"closes_at,omitempty" doc:"RFC 3339. Late work counts until then. By default it does until late_percent leaves nothing, or not at all if that is 0."`
	LatePercent  int               `json:"late_percent,omitempty" doc:"Taken off for each 24 hours begun after the deadline."`
	ShowsTests   bool              `json:"shows_tests,omitempty" doc:"Students see the hidden test that they fail while it is open. By default they do not."`
	Problems     []assignedProblem `json:"problems"`

	ShowsDiagnosis *bool `json:"shows_diagnosis,omitempty" doc:"Findings, suspect lines and traces. By default true."`
	ShowsRepairs   bool  `json:"shows_repairs,omitempty" doc:"Proved repairs, if diagnosis is shown. By default false."`
}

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

func (h handlers) assign(c *call, body newAssignment) (reply assignmentReply, err error) {
	a := classroom.Assignment{ID: c.idOf("id"), Title: body.Title, Instructions: body.Instructions, Window: classroom.Window{LatePercent: body.LatePercent}}
	a.ShowsTests, a.ShowsRepairs = body.ShowsTests, body.ShowsRepairs
	a.HidesDiagnosis = body.ShowsDiagnosis != nil && !*body.ShowsDiagnosis
	if a.OpensAt, err = optionalTime("opens_at", body.OpensAt); err != nil {
		return reply, err
	}
	if a.DueAt, err = optionalTime("due_at", body.DueAt); err != nil {
		return reply, err
	}
	if a.ClosesAt, err = optionalTime("closes_at", body.ClosesAt); err != nil {
		return reply, err
	}
	a.Problems = convertAll(body.Problems, func(p assignedProblem) classroom.Problem {
		if p.Points == nil {
			return classroom.Problem{Slug: p.Slug, Points: classroom.DefaultPoints}
		}
		return classroom.Problem{Slug: p.Slug, Points: *p.Points}
	})
	if c.id, err = h.Courses.Assign(c.ctx(), c.viewer, c.idOf("class"), a); err != nil {
		return reply, err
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
