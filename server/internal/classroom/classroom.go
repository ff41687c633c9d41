// Package classroom holds the rules for classes, their rosters and their assignments.
//
// No grade is stored. Each is worked out when it is read, from the submissions in an assignment's window
// and their current judgements, so it follows a rejudge, an extension and a change of the deadline alike.
package classroom

import (
	"context"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/classroom/roster"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Service applies the rules. Refusals are *refusal.Error, whose Field is in lower case with underscores.
type Service struct {
	store    *store.Store
	catalog  *catalog.Service
	settings *setting.Service
	joins    *access.Limiter[int64]
}

// New makes the service.
func New(db *store.Store, problems *catalog.Service, settings *setting.Service, rateLimit bool) *Service {
	rate := access.Rate{Burst: 10, Every: 30 * time.Second, What: phrase.New("tries to join a class", "加入班级")}
	return &Service{store: db, catalog: problems, settings: settings, joins: access.NewLimiter[int64](rateLimit, rate)}
}

// change applies a change in the transaction that finds the viewer to have the role for it.
func (s *Service) change(ctx context.Context, viewer access.Viewer, classID int64, needed access.Role, apply func(store.Tx, Class) error) error {
	return s.store.Write(ctx, func(tx store.Tx) error {
		class, err := findClass(tx.Queries, viewer, classID, needed)
		if err != nil {
			return err
		}
		return apply(tx, class)
	})
}

func invalid(field, en, zh string, args ...any) error {
	return refusal.New(refusal.Invalid, en, zh, args...).At(field)
}

// cleanLine takes a name or a title.
func cleanLine(field, typed string) (string, error) {
	text := strings.Join(strings.Fields(typed), " ")
	return text, roster.CheckLine(field, text, roster.MaxTextLength)
}
