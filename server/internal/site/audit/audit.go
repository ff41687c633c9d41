// Package audit records who changed what.
package audit

import (
	"cmp"
	"context"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/paging"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Action is the sort of a change. The names are stored.
type Action string

// The actions.
const (
	Create   Action = "create"
	Edit     Action = "edit"
	Publish  Action = "publish"
	Delete   Action = "delete"
	Import   Action = "import"
	Hide     Action = "hide"
	Show     Action = "show"
	Override Action = "override"
	Tests    Action = "tests"
	Rejudge  Action = "rejudge"
	Proposal Action = "proposal"
	Setting  Action = "setting"
	Rebuild  Action = "rebuild"
	User     Action = "user"
)

// Record logs a change in the transaction that makes it. slug is empty for a change of the whole site.
func Record(tx store.Tx, actor access.Viewer, action Action, slug string, detail phrase.Text) error {
	return tx.AddAuditEntry(store.AuditEntry{Actor: actor.Name, Action: string(action), Problem: slug, Detail: detail})
}

// Service reads the log.
type Service struct{ store *store.Store }

// New makes the service.
func New(db *store.Store) *Service { return &Service{store: db} }

// Entry is one change.
type Entry struct {
	ID int64
	// Actor is an admin's or a teacher's name, or access.Operator's.
	Actor  string
	Action Action
	// Problem is a slug, perhaps of a draft that has been deleted, or empty.
	Problem string
	// Detail says what was done, as plain text that follows the actor's name.
	Detail phrase.Text
	At     time.Time
}

func entryOf(e store.AuditEntry) Entry {
	return Entry{ID: e.ID, Actor: e.Actor, Action: Action(e.Action), Problem: e.Problem, Detail: e.Detail, At: e.CreatedAt.Time()}
}

// List pages through the log for an admin, newest first. An empty slug means all of it.
func (s *Service) List(ctx context.Context, viewer access.Viewer, slug string, request paging.Request) (paging.Page[Entry], error) {
	if err := viewer.RequireAdmin(); err != nil {
		return paging.Page[Entry]{}, err
	}
	fetch := func(before int64, limit int) ([]store.AuditEntry, error) {
		return s.store.Read(ctx).AuditEntries(slug, before, limit)
	}
	return paging.Read(request, fetch, entryOf, func(e Entry) int64 { return e.ID })
}

// Publications lists a problem's latest publications for whoever manages it, newest first.
func (s *Service) Publications(ctx context.Context, viewer access.Viewer, slug string, most int) ([]Entry, error) {
	q := s.store.Read(ctx)
	problem, err := q.Problem(0, slug)
	if err := cmp.Or(err, viewer.RequireManager(problem.OwnerID)); err != nil {
		return nil, err
	}
	rows, err := q.AuditEntriesOf(slug, string(Publish), most)
	entries := make([]Entry, len(rows))
	for i, row := range rows {
		entries[i] = entryOf(row)
	}
	return entries, err
}
