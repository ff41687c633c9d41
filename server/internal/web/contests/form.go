package web

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// blankContestSlots is how many problems a page without script can add at a time.
const blankContestSlots = 6

type contestFormView struct {
	// ID is zero for a new contest.
	ID                          int64
	Title, Description, Penalty string
	Rules                       contest.Rules
	ByInvitation                bool
	Starts, Ends, Freezes       timeField
	Zone                        zoneField
	Slots                       []problemChoice
	Refused                     *refusal.Error
}

// MaxProblems tells the script when to stop adding rows.
func (contestFormView) MaxProblems() int { return contest.MaxProblems }

// contestForm adds the chosen problems.
func (p *pages) contestForm(r *request, view contestFormView, chosen []string) (page, error) {
	entries, err := p.Contests.Candidates(r.ctx(), r.viewer, view.ID)
	offered := candidatesOf(entries)
	view.Slots = make([]problemChoice, min(len(chosen)+blankContestSlots, contest.MaxProblems))
	for i := range min(len(chosen), len(view.Slots)) {
		view.Slots[i] = offered.choice(chosen[i])
	}
	return page{template: "contest-form", view: view, address: r.Request.URL.Path}, err
}

func (p *pages) showContestForm(r *request, id int64, plan contest.Plan) error {
	if r.wantsSuggestions() {
		entries, err := p.Contests.Candidates(r.ctx(), r.viewer, id)
		if err != nil {
			return err
		}
		return p.suggestProblems(r, candidatesOf(entries))
	}
	form, err := p.contestForm(r, contestFormView{
		ID: id, Title: plan.Title, Description: plan.Description, Rules: plan.Rules, Penalty: strconv.Itoa(plan.PenaltyMinutes),
		ByInvitation: plan.ByInvitation, Zone: zoneField{Name: plan.Zone.String(), Guess: id == 0},
		Starts: newTimeField("starts_at", plan.StartsAt, plan.Zone, true), Ends: newTimeField("ends_at", plan.EndsAt, plan.Zone, true),
		Freezes: newTimeField("freezes_at", plan.FreezesAt, plan.Zone, false),
	}, plan.Problems)
	if err != nil {
		return err
	}
	return r.show(form.template, form.view)
}

func (p *pages) newContest(r *request) error {
	zone, err := p.Settings.Zone(r.ctx())
	if err != nil {
		return err
	}
	return p.showContestForm(r, 0, contest.Plan{Terms: contest.Terms{Rules: contest.ICPC, PenaltyMinutes: contest.DefaultPenaltyMinutes, Zone: zone}})
}

func (p *pages) editContest(r *request, c contest.Contest) error {
	plan, err := p.Contests.Plan(r.ctx(), r.viewer, c.ID)
	if err != nil {
		return err
	}
	return p.showContestForm(r, c.ID, plan)
}

// contestPlan reads all that it can, even when it refuses a part.
func (p *pages) contestPlan(r *request) (plan contest.Plan, err error) {
	var read numbers
	plan.Terms = contest.Terms{
		Title: r.text("title"), Description: r.text("description"), Rules: contest.Rules(r.PostForm("rules")), ByInvitation: r.PostForm("entry") == "invitation",
		PenaltyMinutes: read.whole("penalty_minutes", cmp.Or(r.PostForm("penalty_minutes"), strconv.Itoa(contest.DefaultPenaltyMinutes))),
	}
	typed := slices.DeleteFunc(slices.Clone(r.PostFormArray("problems")), isBlank)
	// One past the limit is enough for the rules to refuse.
	plan.Problems, err = p.chosenSlugs(r, typed[:min(len(typed), contest.MaxProblems+1)])
	if err != nil {
		return plan, err
	}
	if plan.Zone, err = r.formZone(); err == nil {
		plan.StartsAt, err = r.formTime("starts_at", plan.Zone)
	}
	if err == nil {
		plan.EndsAt, err = r.formTime("ends_at", plan.Zone)
	}
	if err == nil {
		plan.FreezesAt, err = r.formTime("freezes_at", plan.Zone)
	}
	return plan, cmp.Or(err, read.err)
}

func (p *pages) refuseContestForm(r *request, id int64, plan contest.Plan, err error) error {
	return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
		return p.contestForm(r, contestFormView{
			ID: id, Title: plan.Title, Description: plan.Description, Rules: plan.Rules, Penalty: r.PostForm("penalty_minutes"),
			ByInvitation: plan.ByInvitation, Zone: zoneField{Name: r.PostForm("time_zone")}, Refused: refused,
			Starts: r.typedTime("starts_at", true), Ends: r.typedTime("ends_at", true), Freezes: r.typedTime("freezes_at", false),
		}, plan.Problems)
	})
}

func (p *pages) createContest(r *request) error {
	var id int64
	plan, err := p.contestPlan(r)
	if err = cmp.Or(r.viewer.RequireAuthor(), err); err == nil {
		id, err = p.Contests.Create(r.ctx(), r.viewer, plan)
	}
	if err != nil {
		return p.refuseContestForm(r, 0, plan, err)
	}
	return r.done(contestPath(id)+"/manage", "done.contest_created", 0)
}

func (p *pages) saveContest(r *request, c contest.Contest) error {
	if err := c.RequireManager(); err != nil {
		return err
	}
	plan, err := p.contestPlan(r)
	if err == nil {
		plan.KeepUnchangedTimes(c.Terms)
		err = p.Contests.Edit(r.ctx(), r.viewer, c.ID, plan)
	}
	if err != nil {
		return p.refuseContestForm(r, c.ID, plan, err)
	}
	return r.done(contestPath(c.ID)+"/manage", "done.saved", 0)
}
