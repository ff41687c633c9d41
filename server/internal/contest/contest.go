// Package contest holds the rules for contests: who takes part, what they see and when, and how they rank.
package contest

import (
	"context"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/queue"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
	"github.com/duipai-oj/duipai/server/internal/submission"
)

// Parts are what the rules stand on.
type Parts struct {
	Store       *store.Store
	Queue       *queue.Queue
	Catalog     *catalog.Service
	Authoring   *authoring.Service
	Submissions *submission.Service
	Settings    *setting.Service
	RateLimit   bool
}

// Service applies the rules. Refusals are *refusal.Error.
type Service struct {
	parts     Parts
	ledgers   *lru.Cache[int64, *ledger]
	questions *access.Limiter[int64]
}

// New makes the service. Results become public only while KeepReleasing runs.
func New(parts Parts) *Service {
	ledgers, _ := lru.New[int64, *ledger](keptLedgers) // fails only for a size below one
	questions := access.NewLimiter[int64](parts.RateLimit, access.Rate{Burst: 10, Every: time.Minute, What: phrase.New("questions", "提问")})
	return &Service{parts: parts, ledgers: ledgers, questions: questions}
}

// Phase is how far a contest has come.
type Phase string

// The phases.
const (
	Upcoming Phase = "upcoming"
	Running  Phase = "running"
	Ended    Phase = "ended"
)

// Contest is a contest as one viewer sees it at one moment.
type Contest struct {
	ID    int64
	Owner string
	Terms
	Phase Phase
	// Frozen says that the scoreboard has frozen and not thawed, and Released that the results count outside the contest.
	Frozen, Released bool
	Managed          bool
	// Joined includes joining virtually.
	Joined bool
	// Virtual is nil unless the viewer replays the contest, or has done so.
	Virtual *Replay
	// Competing says that the viewer's submissions count now.
	Competing bool

	row    store.Contest
	viewer access.Viewer
	now    store.Instant
}

// Terms are what a manager chooses, besides the problems.
type Terms struct {
	Title string
	// Description is Markdown.
	Description string
	Rules       Rules
	// PenaltyMinutes is the cost of a rejected try under ICPC rules.
	PenaltyMinutes int
	ByInvitation   bool
	// Zone is where the times are shown. In a Plan, nil keeps the contest's or takes the site's.
	Zone *time.Location
	// FreezesAt is zero for a scoreboard that stays live.
	StartsAt, EndsAt, FreezesAt time.Time
}

// Replay is a virtual contestant's own time.
type Replay struct{ StartsAt, EndsAt time.Time }

// Deadline is when the viewer's own time ends.
func (c Contest) Deadline() time.Time {
	if c.Virtual != nil {
		return c.Virtual.EndsAt
	}
	return c.EndsAt
}

// Left is the time until the start or, after it, until the viewer's Deadline.
func (c Contest) Left() time.Duration {
	if c.Phase == Upcoming {
		return between(c.now, c.row.StartsAt)
	}
	return max(0, c.Deadline().Sub(c.now.Time()))
}

func contestOf(row store.Contest, viewer access.Viewer, now store.Instant) Contest {
	zone, err := time.LoadLocation(row.Zone)
	if err != nil {
		zone = time.UTC // A time is shown with its offset, so it stays true.
	}
	in := func(at store.Instant) time.Time { return at.Time().In(zone) }
	c := Contest{
		ID: row.ID, Owner: row.Owner, Phase: Ended, Released: row.Released, Managed: viewer.Manages(row.OwnerID), Joined: row.Joined,
		Terms: Terms{
			Title: row.Title, Description: row.Description, Rules: Rules(row.Rules), PenaltyMinutes: row.PenaltyMinutes,
			ByInvitation: row.ByInvitation, Zone: zone, StartsAt: in(row.StartsAt), EndsAt: in(row.EndsAt), FreezesAt: in(row.FreezesAt),
		},
		Frozen: row.FreezesAt != 0 && row.FreezesAt <= now && row.ThawedAt == 0,
		row:    row, viewer: viewer, now: now,
	}
	if now < row.StartsAt {
		c.Phase = Upcoming
	} else if now < row.EndsAt {
		c.Phase = Running
	}
	if c.Competing = c.Joined && c.Phase == Running; row.VirtualStartsAt != 0 {
		c.Virtual, c.Competing = &Replay{StartsAt: in(row.VirtualStartsAt), EndsAt: in(row.VirtualEndsAt)}, now < row.VirtualEndsAt
	}
	return c
}

// Get returns a contest. One that the viewer may not see is refused as one that does not exist is.
func (s *Service) Get(ctx context.Context, viewer access.Viewer, id int64) (Contest, error) {
	return find(s.parts.Store.Read(ctx), viewer, id, s.parts.Store.Now())
}

func find(q store.Queries, viewer access.Viewer, id int64, now store.Instant) (Contest, error) {
	row, found, err := q.Contest(viewer.ID, id)
	if err != nil {
		return Contest{}, err
	}
	if !found || !viewer.CanSeeContest(row.OwnerID, row.ByInvitation, row.Invited || row.Joined) {
		return Contest{}, noSuchContest(id)
	}
	return contestOf(row, viewer, now), nil
}

func noSuchContest(id int64) error {
	return refusal.New(refusal.NotFound, "there is no contest %d, or it is by invitation and you have none",
		"没有编号为 %d 的比赛，或者它是邀请赛而你未受邀请", id).At("contest")
}

// RequireManager refuses all but the contest's owner and admins.
func (c Contest) RequireManager() error { return c.viewer.RequireManager(c.row.OwnerID) }

func (c Contest) requireContestant() error {
	return c.viewer.RequireContestant(c.row.OwnerID, c.Joined)
}

// Listing is a contest in a list.
type Listing struct {
	Contest
	Contestants int
}

// List pages through the contests that the viewer may see: the running and the upcoming by their start, then the others from the latest back.
func (s *Service) List(ctx context.Context, viewer access.Viewer, request paging.Request) (paging.Page[Listing], error) {
	q, now := s.parts.Store.Read(ctx), s.parts.Store.Now()
	var end int64
	fetch := func(offset int64, limit int) ([]store.Contest, error) {
		end = offset + int64(limit-1)
		return q.Contests(viewer.ID, viewer.Admin, offset, limit)
	}
	convert := func(row store.Contest) Listing { return Listing{Contest: contestOf(row, viewer, now)} }
	page, err := paging.Read(request, fetch, convert, func(Listing) int64 { return end })
	for i := 0; err == nil && i < len(page.Items); i++ {
		page.Items[i].Contestants, err = q.CountContestants(page.Items[i].ID)
	}
	return page, err
}

// change runs in one transaction with the contest as the viewer sees it then, and tells those who watch.
func (s *Service) change(ctx context.Context, viewer access.Viewer, id int64, apply func(store.Tx, Contest) error) error {
	if err := viewer.RequireUser(); err != nil {
		return err
	}
	defer s.parts.Queue.Announce(queue.OfContest(id))
	return s.parts.Queue.Write(ctx, func(tx store.Tx) error {
		c, err := find(tx.Queries, viewer, id, tx.Now())
		if err != nil {
			return err
		}
		return apply(tx, c)
	})
}

// manage is change for the contest's managers.
func (s *Service) manage(ctx context.Context, viewer access.Viewer, id int64, apply func(store.Tx, Contest) error) error {
	return s.change(ctx, viewer, id, func(tx store.Tx, c Contest) error {
		if err := c.RequireManager(); err != nil {
			return err
		}
		return apply(tx, c)
	})
}

const auditAction audit.Action = "contest"

// record logs a change. The phrases take the contest's id and title, and then more.
func (c Contest) record(tx store.Tx, en, zh string, more ...any) error {
	return audit.Record(tx, c.viewer, auditAction, "", phrase.New(en, zh, append([]any{c.ID, c.Title}, more...)...))
}
