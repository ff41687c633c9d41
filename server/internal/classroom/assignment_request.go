package classroom

import (
	"cmp"
	"time"
)

// AssignmentRequest is an Assignment as a form or a JSON body gives it. Its times are text, since each writes them
// in its own way.
type AssignmentRequest struct {
	Title        string            `json:"title" form:"title"`
	Instructions string            `json:"instructions,omitempty" form:"instructions" doc:"Markdown."`
	OpensAt      string            `json:"opens_at,omitempty" form:"opens_at" doc:"RFC 3339. By default now, or as it was."`
	DueAt        string            `json:"due_at" form:"due_at" doc:"RFC 3339."`
	ClosesAt     string            `json:"closes_at,omitempty" form:"closes_at" doc:"RFC 3339. Late work counts until then. By default it does until late_percent leaves nothing, or not at all if that is 0."`
	LatePercent  int               `json:"late_percent,omitempty" form:"late_percent" doc:"Taken off for each 24 hours begun after the deadline."`
	ShowsTests   bool              `json:"shows_tests,omitempty" form:"shows_tests" doc:"Students see the hidden test that they fail while it is open. By default they do not."`
	Problems     []AssignedProblem `json:"problems" form:"-"`

	ShowsDiagnosis *bool `json:"shows_diagnosis,omitempty" form:"shows_diagnosis" doc:"Findings, suspect lines and traces. By default true."`
	ShowsRepairs   bool  `json:"shows_repairs,omitempty" form:"shows_repairs" doc:"Proved repairs, if diagnosis is shown. By default false."`
}

// AssignedProblem is a problem of an AssignmentRequest.
type AssignedProblem struct {
	Slug   string `json:"slug"`
	Points *int   `json:"points,omitempty" doc:"100 by default."`
}

// HidesDiagnosis is false unless the request says otherwise.
func (r AssignmentRequest) HidesDiagnosis() bool {
	return r.ShowsDiagnosis != nil && !*r.ShowsDiagnosis
}

// Assignment reads the times and fills in the defaults. The id is zero for a new one.
func (r AssignmentRequest) Assignment(
	id int64, parseTime func(field, text string) (time.Time, error),
) (a Assignment, err error) {
	a = Assignment{
		ID: id, Title: r.Title, Instructions: r.Instructions, Window: Window{LatePercent: r.LatePercent},
		ShowsTests: r.ShowsTests, HidesDiagnosis: r.HidesDiagnosis(), ShowsRepairs: r.ShowsRepairs,
	}
	for _, p := range r.Problems {
		a.Problems = append(a.Problems, Problem{Slug: p.Slug, Points: *cmp.Or(p.Points, new(DefaultPoints))})
	}
	if a.OpensAt, err = parseTime("opens_at", r.OpensAt); err != nil {
		return Assignment{}, err
	}
	if a.DueAt, err = parseTime("due_at", r.DueAt); err != nil {
		return Assignment{}, err
	}
	a.ClosesAt, err = parseTime("closes_at", r.ClosesAt)
	return a, err
}

// Request is what would ask for this assignment again. The usual close is left out, so that it follows the deadline.
func (a Assignment) Request(formatTime func(time.Time) string) AssignmentRequest {
	r := AssignmentRequest{
		Title: a.Title, Instructions: a.Instructions,
		OpensAt: formatTime(a.OpensAt), DueAt: formatTime(a.DueAt), LatePercent: a.LatePercent,
		ShowsTests: a.ShowsTests, ShowsDiagnosis: new(!a.HidesDiagnosis), ShowsRepairs: a.ShowsRepairs,
	}
	if !a.ClosesAt.Equal(a.usualClose()) {
		r.ClosesAt = formatTime(a.ClosesAt)
	}
	for _, p := range a.Problems {
		r.Problems = append(r.Problems, AssignedProblem{Slug: p.Slug, Points: new(p.Points)})
	}
	return r
}
