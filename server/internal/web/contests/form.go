package contests

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

// blankContestSlots is how many problems a page without script can add at a time.
const blankContestSlots = 6

type contestFormView struct {
	// ID is zero for a new contest.
	ID                          int64
	Title, Description, Penalty string
	Rules                       contest.Rules
	ByInvitation                bool
	Starts, Ends, Freezes       kit.TimeField
	Zone                        kit.ZoneField
	Slots                       []parts.ProblemChoice
	Refused                     *refusal.Error
}

// MaxProblems tells the script when to stop adding rows.
func (contestFormView) MaxProblems() int { return contest.MaxProblems }

// contestForm adds the chosen problems.
func (p *Pages) contestForm(r *kit.Request, view contestFormView, chosen []string) (kit.Page, error) {
	entries, err := p.Contests.Candidates(r.Ctx(), r.Viewer, view.ID)
	offered := parts.CandidatesOf(entries)
	view.Slots = make([]parts.ProblemChoice, min(len(chosen)+blankContestSlots, contest.MaxProblems))
	for i := range min(len(chosen), len(view.Slots)) {
		view.Slots[i] = offered.Choice(chosen[i])
	}
	return kit.Page{Template: "contest-form", View: view, Address: r.Request.URL.Path}, err
}

func (p *Pages) showContestForm(r *kit.Request, id int64, plan contest.Plan) error {
	if parts.WantsSuggestions(r) {
		entries, err := p.Contests.Candidates(r.Ctx(), r.Viewer, id)
		if err != nil {
			return err
		}
		return parts.SuggestProblems(r, p.Practice, parts.CandidatesOf(entries))
	}
	form, err := p.contestForm(r, contestFormView{
		ID: id, Title: plan.Title, Description: plan.Description, Rules: plan.Rules, Penalty: strconv.Itoa(plan.PenaltyMinutes),
		ByInvitation: plan.ByInvitation, Zone: kit.ZoneField{Name: plan.Zone.String(), Guess: id == 0},
		Starts: kit.NewTimeField("starts_at", plan.StartsAt, plan.Zone, true), Ends: kit.NewTimeField("ends_at", plan.EndsAt, plan.Zone, true),
		Freezes: kit.NewTimeField("freezes_at", plan.FreezesAt, plan.Zone, false),
	}, plan.Problems)
	if err != nil {
		return err
	}
	return r.Show(form.Template, form.View)
}

func (p *Pages) newContest(r *kit.Request) error {
	zone, err := p.Settings.Zone(r.Ctx())
	if err != nil {
		return err
	}
	return p.showContestForm(r, 0, contest.Plan{Terms: contest.Terms{Rules: contest.ICPC, PenaltyMinutes: contest.DefaultPenaltyMinutes, Zone: zone}})
}

func (p *Pages) editContest(r *kit.Request, c contest.Contest) error {
	plan, err := p.Contests.Plan(r.Ctx(), r.Viewer, c.ID)
	if err != nil {
		return err
	}
	return p.showContestForm(r, c.ID, plan)
}

// contestPlan reads all that it can, even when it refuses a part.
func (p *Pages) contestPlan(r *kit.Request) (plan contest.Plan, err error) {
	var read kit.Numbers
	plan.Terms = contest.Terms{
		Title: r.Text("title"), Description: r.Text("description"), Rules: contest.Rules(r.PostForm("rules")), ByInvitation: r.PostForm("entry") == "invitation",
		PenaltyMinutes: read.Whole("penalty_minutes", cmp.Or(r.PostForm("penalty_minutes"), strconv.Itoa(contest.DefaultPenaltyMinutes))),
	}
	typed := slices.DeleteFunc(slices.Clone(r.PostFormArray("problems")), kit.IsBlank)
	// One past the limit is enough for the rules to refuse.
	plan.Problems, err = parts.ChosenSlugs(r, p.Practice, typed[:min(len(typed), contest.MaxProblems+1)])
	if err != nil {
		return plan, err
	}
	if plan.Zone, err = r.FormZone(); err == nil {
		plan.StartsAt, err = r.FormTime("starts_at", plan.Zone)
	}
	if err == nil {
		plan.EndsAt, err = r.FormTime("ends_at", plan.Zone)
	}
	if err == nil {
		plan.FreezesAt, err = r.FormTime("freezes_at", plan.Zone)
	}
	return plan, cmp.Or(err, read.Err)
}

func (p *Pages) refuseContestForm(r *kit.Request, id int64, plan contest.Plan, err error) error {
	return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
		return p.contestForm(r, contestFormView{
			ID: id, Title: plan.Title, Description: plan.Description, Rules: plan.Rules, Penalty: r.PostForm("penalty_minutes"),
			ByInvitation: plan.ByInvitation, Zone: kit.ZoneField{Name: r.PostForm("time_zone")}, Refused: refused,
			Starts: r.TypedTime("starts_at", true), Ends: r.TypedTime("ends_at", true), Freezes: r.TypedTime("freezes_at", false),
		}, plan.Problems)
	})
}

func (p *Pages) createContest(r *kit.Request) error {
	var id int64
	plan, err := p.contestPlan(r)
	if err = cmp.Or(r.Viewer.RequireAuthor(), err); err == nil {
		id, err = p.Contests.Create(r.Ctx(), r.Viewer, plan)
	}
	if err != nil {
		return p.refuseContestForm(r, 0, plan, err)
	}
	return r.Done(contestPath(id)+"/manage", "done.contest_created", 0)
}

func (p *Pages) saveContest(r *kit.Request, c contest.Contest) error {
	if err := c.RequireManager(); err != nil {
		return err
	}
	plan, err := p.contestPlan(r)
	if err == nil {
		plan.KeepUnchangedTimes(c.Terms)
		err = p.Contests.Edit(r.Ctx(), r.Viewer, c.ID, plan)
	}
	if err != nil {
		return p.refuseContestForm(r, c.ID, plan, err)
	}
	return r.Done(contestPath(c.ID)+"/manage", "done.saved", 0)
}
