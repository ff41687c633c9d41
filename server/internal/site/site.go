// Package site puts the rules together over one store and one queue.
package site

import (
	"github.com/duipai-oj/duipai/server/internal/account"
	"github.com/duipai-oj/duipai/server/internal/audit"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/contest"
	"github.com/duipai-oj/duipai/server/internal/course"
	"github.com/duipai-oj/duipai/server/internal/health"
	"github.com/duipai-oj/duipai/server/internal/misconception"
	"github.com/duipai-oj/duipai/server/internal/monitor"
	"github.com/duipai-oj/duipai/server/internal/peers"
	"github.com/duipai-oj/duipai/server/internal/practice"
	"github.com/duipai-oj/duipai/server/internal/proposal"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/setting"
	"github.com/duipai-oj/duipai/server/internal/similarity"
	"github.com/duipai-oj/duipai/server/internal/submission"
	"github.com/duipai-oj/duipai/server/internal/trainer"
)

// Rules is all that pages and the API call. The engine in front of them bounds
// every body (reading past the bound gives an *http.MaxBytesError), refuses
// cross-origin writes, sets the security headers, and logs what is given to c.Error.
type Rules struct {
	Accounts    *account.Service
	Catalog     *catalog.Service
	Submissions *submission.Service
	Ranking     *ranking.Service
	Proposals   *proposal.Service
	Health      *health.Service
	Authoring   *authoring.Service
	Audit       *audit.Service
	Settings    *setting.Service
	Peers       *peers.Service
	Practice    *practice.Service
	Trainer     *trainer.Service
	Contests    *contest.Service
	Courses     *course.Service
	Monitor     *monitor.Service

	Misconceptions *misconception.Service
	Similarity     *similarity.Service
}
