package contest

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// The bounds on a contest.
const (
	MaxProblems           = 26
	maxTitleLength        = 120
	maxPenaltyMinutes     = 1000
	DefaultPenaltyMinutes = 20
	maxDescriptionBytes   = 64 << 10
	// maxDays is short because a running contest turns off all help on its problems, for the whole site.
	maxDays             = 31
	firstYear, lastYear = 2000, 2999
)

// Plan is all that a manager chooses. Refusals of one have Field "title", "description", "rules",
// "penalty_minutes", "starts_at", "ends_at", "freezes_at" or "problems".
type Plan struct {
	Terms
	// Problems are slugs. A draft among them is published, hidden from learners.
	Problems []string
}

// Create makes a contest for a teacher or an admin, and returns its id.
func (s *Service) Create(ctx context.Context, viewer access.Viewer, plan Plan) (int64, error) {
	if err := viewer.RequireAuthor(); err != nil {
		return 0, err
	}
	siteZone, err := s.parts.Settings.Zone(ctx)
	if err != nil {
		return 0, err
	}
	plan.Zone = cmp.Or(plan.Zone, siteZone)
	drafts, err := s.prepare(ctx, viewer, &plan, nil)
	if err != nil {
		return 0, err
	}
	row := plan.onto(store.Contest{OwnerID: viewer.ID})
	defer s.parts.Queue.Announce(anySchedule)
	err = s.parts.Store.Write(ctx, func(tx store.Tx) error {
		if err := publishHidden(tx, viewer, drafts); err != nil {
			return err
		}
		if err := tx.AddContest(&row); err != nil {
			return err
		}
		if err := tx.SetContestProblems(row.ID, plan.Problems); err != nil {
			return err
		}
		c := contestOf(row, viewer, tx.Now())
		if err := settle(tx, row, c.now); err != nil {
			return err
		}
		return c.record(tx, "made contest %d, %s", "创建了比赛 %d（%s）")
	})
	return row.ID, err
}

// Edit replaces a contest's plan. It never leaves a submission outside the contest's times or problems.
func (s *Service) Edit(ctx context.Context, viewer access.Viewer, id int64, plan Plan) error {
	old, err := s.Plan(ctx, viewer, id)
	if err != nil {
		return err
	}
	plan.Zone = cmp.Or(plan.Zone, old.Zone)
	drafts, err := s.prepare(ctx, viewer, &plan, old.Problems)
	if err != nil {
		return err
	}
	defer s.parts.Queue.Announce(anySchedule)
	return s.manage(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		row := plan.onto(c.row)
		if row.EndsAt > c.now || row.FreezesAt == 0 {
			row.ThawedAt = 0
		} else if c.Released {
			// A freeze that is added afterwards cannot hide what everyone has seen.
			row.ThawedAt = cmp.Or(row.ThawedAt, c.now)
		}
		if err := requireHistoryKept(tx.Queries, c, row, plan.Problems); err != nil {
			return err
		}
		if err := publishHidden(tx, viewer, drafts); err != nil {
			return err
		}
		if err := tx.SetContestProblems(id, plan.Problems); err != nil {
			return err
		}
		if row.StartsAt > c.now {
			if err := tx.PinNewest(id, ""); err != nil {
				return err
			}
		}
		if err := save(tx, row, c.now); err != nil {
			return err
		}
		return c.record(tx, "edited contest %d, %s", "修改了比赛 %d（%s）")
	})
}

// Plan returns what Edit replaces, for a manager.
func (s *Service) Plan(ctx context.Context, viewer access.Viewer, id int64) (Plan, error) {
	c, err := s.Get(ctx, viewer, id)
	if err == nil {
		err = c.RequireManager()
	}
	if err != nil {
		return Plan{}, err
	}
	pins, err := s.parts.Store.Read(ctx).ContestProblems(id)
	return Plan{Terms: c.Terms, Problems: slugsOf(pins)}, err
}

// KeepUnchangedTimes gives back to a form's times the fractions of a second that it cannot show.
func (t *Terms) KeepUnchangedTimes(old Terms) {
	for typed, was := range map[*time.Time]time.Time{&t.StartsAt: old.StartsAt, &t.EndsAt: old.EndsAt, &t.FreezesAt: old.FreezesAt} {
		if typed.Equal(was.Truncate(time.Second)) {
			*typed = was
		}
	}
}

// Candidates lists the problems that the viewer may have in a contest or, if id is zero, in a new one.
func (s *Service) Candidates(ctx context.Context, viewer access.Viewer, id int64) ([]catalog.Entry, error) {
	var plan Plan
	err := viewer.RequireAuthor()
	if err == nil && id != 0 {
		plan, err = s.Plan(ctx, viewer, id)
	}
	if err != nil {
		return nil, err
	}
	entries, err := s.parts.Catalog.Problems(ctx, viewer)
	unfit := func(entry catalog.Entry) bool {
		return !isCandidate(entry) && !slices.Contains(plan.Problems, entry.Slug)
	}
	return slices.DeleteFunc(entries, unfit), err
}

func isCandidate(entry catalog.Entry) bool { return entry.Assignable() || entry.Managed }

// draft is a problem that is published together with the plan that names it, or not at all.
type draft struct {
	entry catalog.Entry
	proof authoring.Proof
}

// prepare cleans and checks a plan, and proves its drafts. The problems that the contest has already may stay.
func (s *Service) prepare(ctx context.Context, viewer access.Viewer, plan *Plan, kept []string) (drafts []draft, err error) {
	plan.Terms, err = plan.clean()
	if err != nil {
		return nil, err
	}
	if len(plan.Problems) == 0 || len(plan.Problems) > MaxProblems {
		return nil, invalid("problems", "a contest needs between 1 and %d problems", "比赛须有 1 到 %d 道题", MaxProblems)
	}
	for i, slug := range plan.Problems {
		if slices.Contains(plan.Problems[:i], slug) {
			return nil, invalid("problems", "the problem %q is there twice", "题目 %q 重复了", value.Abbreviate(slug))
		}
		if slices.Contains(kept, slug) {
			continue
		}
		entry, err := s.candidate(ctx, viewer, slug)
		if err != nil {
			return nil, unfit(slug, err)
		}
		if entry.Draft {
			drafts = append(drafts, draft{entry: entry})
		}
	}
	for i, d := range drafts {
		drafts[i].proof, err = s.parts.Authoring.Prove(ctx, viewer, d.entry.Slug)
		if err != nil {
			return nil, unfit(d.entry.Slug, err)
		}
	}
	return drafts, nil
}

func (s *Service) candidate(ctx context.Context, viewer access.Viewer, slug string) (catalog.Entry, error) {
	entry, err := s.parts.Catalog.Problem(ctx, viewer, slug)
	switch {
	case err != nil:
		return entry, err
	case !isCandidate(entry):
		return entry, refusal.New(refusal.Invalid, "it is hidden, and is not yours", "它是隐藏题目，且不属于你")
	case entry.Draft:
		return entry, nil
	}
	return entry, entry.RequireJudgeable()
}

func publishHidden(tx store.Tx, viewer access.Viewer, drafts []draft) error {
	for _, d := range drafts {
		if err := catalog.SetHiddenIn(tx, viewer, d.entry, true); err != nil {
			return err
		}
		if _, err := d.proof.Publish(tx, viewer); err != nil {
			return unfit(d.entry.Slug, err)
		}
	}
	return nil
}

func unfit(slug string, err error) error {
	refused, ok := refusal.As(err)
	switch {
	case !ok || refused.Kind == refusal.Unavailable:
		return err
	case refused.Kind == refusal.NotFound:
		return invalid("problems", "%s", "%s", refused.Text)
	}
	return invalid("problems", "the problem %q cannot be used: %s", "无法使用题目 %q：%s", slug, refused.Text)
}

func invalid(field, en, zh string, args ...any) error {
	return refusal.New(refusal.Invalid, en, zh, args...).At(field)
}

func (t Terms) clean() (_ Terms, err error) {
	if t.Title, err = catalog.CleanText("title", t.Title, maxDescriptionBytes); err != nil {
		return t, err
	}
	if t.Title = strings.Join(strings.Fields(t.Title), " "); t.Title == "" || utf8.RuneCountInString(t.Title) > maxTitleLength {
		return t, invalid("title", "the title must have between 1 and %d characters", "标题须为 1 到 %d 个字符", maxTitleLength)
	}
	if t.Description, err = catalog.CleanText("description", t.Description, maxDescriptionBytes); err != nil {
		return t, err
	}
	if t.Rules != ICPC && t.Rules != IOI {
		return t, invalid("rules", "rules is %q, but must be icpc or ioi", "rules 为 %q，但必须是 icpc 或 ioi", value.Abbreviate(string(t.Rules)))
	}
	if t.PenaltyMinutes < 0 || t.PenaltyMinutes > maxPenaltyMinutes {
		return t, invalid("penalty_minutes", "the penalty must be between 0 and %d minutes", "罚时须在 0 到 %d 分钟之间", maxPenaltyMinutes)
	}
	return t, t.checkTimes()
}

func (t Terms) checkTimes() error {
	start, end, freeze := store.InstantOf(t.StartsAt), store.InstantOf(t.EndsAt), store.InstantOf(t.FreezesAt)
	switch {
	case t.StartsAt.Year() < firstYear || t.StartsAt.Year() > lastYear:
		return invalid("starts_at", "give the time at which the contest starts, in a year from %d to %d", "请填写比赛的开始时间，年份须在 %d 到 %d 之间", firstYear, lastYear)
	case end <= start:
		return invalid("ends_at", "the contest must end after it starts", "结束时间必须晚于开始时间")
	case t.EndsAt.Sub(t.StartsAt) > maxDays*24*time.Hour:
		return invalid("ends_at", "a contest may last at most %d days", "比赛最长 %d 天", maxDays)
	case !t.FreezesAt.IsZero() && (freeze < start || freeze > end):
		return invalid("freezes_at", "the scoreboard must freeze between the start and the end", "封榜时间必须在开始和结束之间")
	}
	return nil
}

func (t Terms) onto(row store.Contest) store.Contest {
	row.Title, row.Description, row.Rules, row.PenaltyMinutes = t.Title, t.Description, string(t.Rules), t.PenaltyMinutes
	row.ByInvitation, row.Zone = t.ByInvitation, t.Zone.String()
	row.StartsAt, row.EndsAt = store.InstantOf(t.StartsAt), store.InstantOf(t.EndsAt)
	row.FreezesAt = store.InstantOf(t.FreezesAt)
	if row.FreezesAt == row.EndsAt {
		row.FreezesAt = 0 // It would hide nothing, yet wait for a thaw.
	}
	return row
}

func requireHistoryKept(q store.Queries, c Contest, edited store.Contest, slugs []string) error {
	loads, err := q.ContestLoads(c.ID)
	if err != nil {
		return err
	}
	conflict := func(field, en, zh string, arg any) error { return refusal.New(refusal.Conflict, en, zh, arg).At(field) }
	clock := func(at store.Instant) string { return at.Time().In(c.Zone).Format("2006-01-02 15:04:05 UTC-07:00") }
	for _, load := range loads {
		switch {
		case !slices.Contains(slugs, load.Problem):
			return conflict("problems", "the problem %q has submissions, so it must stay", "题目 %q 已有提交，不能移除", load.Problem)
		case load.First != 0 && load.First < edited.StartsAt:
			return conflict("starts_at", "a submission was made at %s, so the contest cannot start later", "%s 已有提交，开始时间不能晚于此", clock(load.First))
		case load.Last >= edited.EndsAt:
			return conflict("ends_at", "a submission was made at %s, so the contest must end after that", "%s 已有提交，结束时间必须晚于此", clock(load.Last))
		}
	}
	if edited.EndsAt <= c.now {
		return nil
	}
	if replayed, err := q.HasVirtualContestants(c.ID); !replayed {
		return err
	}
	return refusal.New(refusal.Conflict, "people have taken this contest virtually, so it cannot be reopened; make a new one",
		"已有人虚拟参赛，比赛不能重新开放；请新建一场").At("ends_at")
}
