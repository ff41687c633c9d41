// Package site puts the rules together over one store and one queue.
package site

import (
	"path/filepath"

	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/authoring/health"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/catalog/proposal"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/classroom/misconception"
	"github.com/duipai-oj/duipai/server/internal/classroom/similarity"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/site/monitor"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/submission/peers"
)

// Rules is all that pages and the API call. The engine in front of them bounds
// every body (reading past the bound gives an *http.MaxBytesError), refuses
// cross-origin writes, sets the security headers, and logs what is given to c.Error.
type Rules struct {
	Accounts       *account.Service
	Catalog        *catalog.Service
	Submissions    *submission.Service
	Ranking        *ranking.Service
	Proposals      *proposal.Service
	Health         *health.Service
	Authoring      *authoring.Service
	Audit          *audit.Service
	Settings       *setting.Service
	Peers          *peers.Service
	Practice       *practice.Service
	Trainer        *trainer.Service
	Contests       *contest.Service
	Courses        *classroom.Service
	Monitor        *monitor.Service
	Misconceptions *misconception.Service
	Similarity     *similarity.Service
}

// assembleRules needs the store, the files, the queue and the catalogue.
func (s *Site) assembleRules() {
	db, rateLimit := s.store, !s.config.NoRateLimit
	s.Settings = setting.New(db)
	s.Accounts = account.New(db, rateLimit)
	s.Audit = audit.New(db)
	s.Submissions = submission.New(db, s.queue, s.Catalog, rateLimit)
	s.Ranking = ranking.New(db)
	s.Proposals = proposal.New(db, s.queue, s.Catalog, rateLimit)
	s.Health = health.New(db, s.queue, s.Catalog)
	s.Authoring = authoring.New(authoring.Parts{
		Store: db, Files: s.files, Incoming: filepath.Join(s.config.DataDir, incomingFolder), Workers: s.queue, Judge: s.config.Judge, Catalog: s.Catalog,
	})
	s.Peers = peers.New(db, s.Catalog, s.Submissions)
	s.Practice = practice.New(practice.Parts{
		Store: db, Catalog: s.Catalog, Accounts: s.Accounts, Ranking: s.Ranking, Settings: s.Settings, Logger: s.config.Logger,
	})
	s.Trainer = trainer.New(db, rateLimit)
	s.Contests = contest.New(contest.Parts{
		Store: db, Queue: s.queue, Catalog: s.Catalog, Authoring: s.Authoring, Submissions: s.Submissions, Settings: s.Settings, RateLimit: rateLimit,
	})
	s.Courses = classroom.New(db, s.Catalog, s.Settings, rateLimit)
	s.Misconceptions = misconception.New(db, s.queue, s.Catalog, s.Courses)
	s.Similarity = similarity.New(db, s.Catalog, s.Courses)
	s.Monitor = monitor.New(db, s.queue)
	s.queue.Observe(s.Monitor.ObserveTask)
}
