package contest

import (
	"strings"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

// Request is a Plan as a form or a JSON body gives it. Its times are text, since each writes them in its own way.
type Request struct {
	Title    string   `json:"title" form:"title"`
	Rules    string   `json:"rules" form:"rules" doc:"icpc or ioi."`
	StartsAt string   `json:"starts_at" form:"starts_at" doc:"RFC 3339, such as 2031-04-05T14:00:00+08:00."`
	EndsAt   string   `json:"ends_at" form:"ends_at" doc:"RFC 3339."`
	Problems []string `json:"problems" form:"problems" doc:"Slugs, at most 26. A draft among them is published, hidden from learners."`
	Options
}

// Options are the fields of a Request that have defaults.
type Options struct {
	FreezesAt      *string `json:"freezes_at,omitempty" form:"freezes_at" doc:"RFC 3339. null for a scoreboard that stays live."`
	Description    string  `json:"description,omitempty" form:"description" doc:"Markdown."`
	ByInvitation   bool    `json:"by_invitation,omitempty" form:"-" doc:"Only those who are invited may see it and join."`
	PenaltyMinutes *int    `json:"penalty_minutes,omitempty" form:"penalty_minutes" doc:"For each rejected try under ICPC rules; 20 by default."`
	Zone           string  `json:"time_zone,omitempty" form:"time_zone" doc:"Where pages show its times, such as Asia/Shanghai; the site's by default."`
}

// Plan reads the times and fills in the defaults.
func (r Request) Plan(parseTime func(field, text string) (time.Time, error)) (plan Plan, err error) {
	plan = Plan{Problems: r.Problems, Terms: Terms{
		Title: r.Title, Description: r.Description, Rules: Rules(strings.ToLower(r.Rules)),
		ByInvitation: r.ByInvitation, PenaltyMinutes: DefaultPenaltyMinutes,
	}}
	if r.PenaltyMinutes != nil {
		plan.PenaltyMinutes = *r.PenaltyMinutes
	}
	if plan.StartsAt, err = parseTime("starts_at", r.StartsAt); err != nil {
		return Plan{}, err
	}
	if plan.EndsAt, err = parseTime("ends_at", r.EndsAt); err != nil {
		return Plan{}, err
	}
	if r.FreezesAt != nil && *r.FreezesAt != "" {
		if plan.FreezesAt, err = parseTime("freezes_at", *r.FreezesAt); err != nil {
			return Plan{}, err
		}
	}
	if r.Zone != "" {
		plan.Zone, err = setting.ParseZone(r.Zone)
	}
	return plan, err
}

// Request is what would ask for this plan again, which an edit starts from.
func (p Plan) Request(formatTime func(time.Time) string) Request {
	r := Request{
		Title: p.Title, Rules: string(p.Rules), Problems: p.Problems,
		StartsAt: formatTime(p.StartsAt), EndsAt: formatTime(p.EndsAt),
		Options: Options{
			Description: p.Description, ByInvitation: p.ByInvitation,
			PenaltyMinutes: new(p.PenaltyMinutes), Zone: p.Zone.String(),
		},
	}
	if !p.FreezesAt.IsZero() {
		r.FreezesAt = new(formatTime(p.FreezesAt))
	}
	return r
}
