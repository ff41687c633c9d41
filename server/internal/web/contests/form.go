package contests

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// blankSlots is how many problems a page without script can add at a time.
const blankSlots = 6

type formView struct {
	// ID is zero for a new contest.
	ID int64
	contest.Request
	// Penalty is PenaltyMinutes as it was typed.
	Penalty string
	Slots   []parts.ProblemChoice
	Refused *refusal.Error
}

// MaxProblems tells the script when to stop adding rows.
func (formView) MaxProblems() int { return contest.MaxProblems }

func (v formView) Starts() kit.TimeField {
	return kit.TimeField{Name: "starts_at", Value: v.StartsAt, Required: true}
}

func (v formView) Ends() kit.TimeField {
	return kit.TimeField{Name: "ends_at", Value: v.EndsAt, Required: true}
}

func (v formView) Freezes() kit.TimeField {
	return kit.TimeField{Name: "freezes_at", Value: *cmp.Or(v.FreezesAt, new(""))}
}

func (v formView) ZoneField() kit.ZoneField {
	return kit.ZoneField{Name: v.Zone, Guess: v.ID == 0 && v.Refused == nil}
}

func (p *Pages) formPage(r *kit.Request, view formView) (kit.Page, error) {
	entries, err := p.Contests.Candidates(r.Ctx(), r.Viewer, view.ID)
	offered := parts.CandidatesOf(entries)
	view.Slots = make([]parts.ProblemChoice, min(len(view.Problems)+blankSlots, contest.MaxProblems))
	for i := range min(len(view.Problems), len(view.Slots)) {
		view.Slots[i] = offered.Choice(view.Problems[i])
	}
	page := kit.Page{Template: "contest-form", View: view}
	if view.Refused != nil {
		page.Address = r.Request.URL.Path
	}
	return page, err
}

func (p *Pages) showForm(r *kit.Request, id int64, plan contest.Plan) error {
	if parts.WantsSuggestions(r) {
		entries, err := p.Contests.Candidates(r.Ctx(), r.Viewer, id)
		if err != nil {
			return err
		}
		return parts.SuggestProblems(r, p.Practice, parts.CandidatesOf(entries))
	}
	stored := plan.Request(kit.WallClock{Zone: plan.Zone}.Format)
	return r.ShowPage(p.formPage(r, formView{ID: id, Request: stored, Penalty: strconv.Itoa(plan.PenaltyMinutes)}))
}

func (p *Pages) newContest(r *kit.Request) error {
	zone, err := p.Settings.Zone(r.Ctx())
	if err != nil {
		return err
	}
	usual := contest.Terms{Rules: contest.ICPC, PenaltyMinutes: contest.DefaultPenaltyMinutes, Zone: zone}
	return p.showForm(r, 0, contest.Plan{Terms: usual})
}

func (p *Pages) editContest(r *kit.Request, c contest.Contest) error {
	plan, err := p.Contests.Plan(r.Ctx(), r.Viewer, c.ID)
	if err != nil {
		return err
	}
	return p.showForm(r, c.ID, plan)
}

// readPlan fills typed even when it refuses a part, so that the form can be shown again.
func (p *Pages) readPlan(r *kit.Request, typed *contest.Request) (plan contest.Plan, err error) {
	unread := r.Bind(typed)
	typed.ByInvitation = r.PostForm("entry") == "invitation"
	chosen := slices.DeleteFunc(typed.Problems, kit.IsBlank)
	// One past the limit is enough for the rules to refuse.
	typed.Problems, err = parts.ChosenSlugs(r, p.Practice, chosen[:min(len(chosen), contest.MaxProblems+1)])
	if err != nil {
		return plan, err
	}
	zone, err := setting.ParseZone(typed.Zone)
	if err != nil {
		return plan, err
	}
	plan, err = typed.Plan(kit.WallClock{Zone: zone}.Parse)
	return plan, cmp.Or(err, unread)
}

func (p *Pages) refuseForm(r *kit.Request, id int64, typed contest.Request, err error) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		return p.formPage(r, formView{ID: id, Request: typed, Penalty: r.PostForm("penalty_minutes"), Refused: refused})
	})
}

func (p *Pages) createContest(r *kit.Request) error {
	if err := r.Viewer.RequireAuthor(); err != nil {
		return err
	}
	var typed contest.Request
	plan, err := p.readPlan(r, &typed)
	if err != nil {
		return p.refuseForm(r, 0, typed, err)
	}
	id, err := p.Contests.Create(r.Ctx(), r.Viewer, plan)
	if err != nil {
		return p.refuseForm(r, 0, typed, err)
	}
	return r.Done(managePath(id), "done.contest_created", 0)
}

func (p *Pages) saveContest(r *kit.Request, c contest.Contest) error {
	if err := c.RequireManager(); err != nil {
		return err
	}
	var typed contest.Request
	plan, err := p.readPlan(r, &typed)
	if err != nil {
		return p.refuseForm(r, c.ID, typed, err)
	}
	plan.KeepUnchangedTimes(c.Terms)
	if err := p.Contests.Edit(r.Ctx(), r.Viewer, c.ID, plan); err != nil {
		return p.refuseForm(r, c.ID, typed, err)
	}
	return r.Done(managePath(c.ID), "done.saved", 0)
}
