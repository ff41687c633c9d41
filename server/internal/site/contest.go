package site

import (
	"context"

	"github.com/duipai-oj/duipai/server/internal/contest"
)

func (s *Site) assembleContests() {
	s.Contests = contest.New(contest.Parts{
		Store: s.store, Queue: s.queue, Catalog: s.Catalog, Authoring: s.Authoring, Submissions: s.Submissions,
		Settings: s.Settings, RateLimit: s.config.RateLimit,
	})
	s.chores = append(s.chores, func(ctx context.Context) { s.Contests.KeepReleasing(ctx, s.config.Logger) })
}
