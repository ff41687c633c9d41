// Package authoring holds the rules by which teachers and admins write, import, publish and export problems, and add tests in bulk.
//
// Every problem has one draft, which small operations edit. They save what is incomplete, and Draft.Fault
// then says what is missing. Publishing makes a revision of the draft. Calls that say "in a worker's slot" run the
// problem's programs, and return when that is done: in seconds, or for a large package in minutes.
package authoring

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Parts is what the service stands on.
type Parts struct {
	Store *store.Store
	Files *blob.Store
	// Incoming is the folder that holds uploads while they are read.
	Incoming string
	Workers  catalog.Workers
	Judge    *judge.Judge
	Catalog  *catalog.Service
}

// Service applies the rules, for admins and, on their own problems, teachers.
// Refusals are *refusal.Error, whose Field is in lower case with underscores.
type Service struct {
	store    *store.Store
	files    *blob.Store
	incoming string
	workers  catalog.Workers
	judge    *judge.Judge
	catalog  *catalog.Service
}

// New makes the service.
func New(p Parts) *Service {
	return &Service{store: p.Store, files: p.Files, incoming: p.Incoming, workers: p.Workers, judge: p.Judge, catalog: p.Catalog}
}

// Draft is the working copy of a problem.
type Draft struct {
	// Package must not be changed. Service.Program and Service.Solution read its sources.
	*pack.Package
	// Entry is the draft as a problem.
	Entry catalog.Entry
	// Version grows with each change. A form carries it back in At.
	Version   int64
	ChangedBy string
	ChangedAt time.Time
	// Revision is the newest, or 0 if it was never published, and so can be deleted.
	Revision int64
	// Unpublished says that it has changes which learners do not see yet.
	Unpublished bool
	// Fault says what keeps it from being judged, as far as that can be told without running anything.
	Fault phrase.Text
	// Generators names those that GenerateTests can use.
	Generators []string
	// BuiltInRoles are the parts of it that are Duipai's own code.
	BuiltInRoles []Role
	// Outgrown is that of the newest revision, as catalog.Entry has it.
	Outgrown phrase.Text
}

// At names a draft as an admin last saw it. A change is refused as a Conflict, with Field "version", if the
// same part has been changed since; the form should then be shown again as it was typed. Version 0 overwrites.
type At struct {
	Slug    string
	Version int64
}

// Draft returns a problem's draft.
func (s *Service) Draft(ctx context.Context, viewer access.Viewer, slug string) (Draft, error) {
	entry, err := s.catalog.FindDraft(ctx, viewer, slug)
	if err != nil {
		return Draft{}, err
	}
	published, err := s.catalog.FindManaged(ctx, viewer, slug)
	if err != nil {
		return Draft{}, err
	}
	row, err := readDraft(s.store.Read(ctx), viewer, slug)
	return Draft{
		Package: &row.Content.Package, Version: row.Version, ChangedBy: row.ChangedBy, ChangedAt: row.ChangedAt.Time(),
		Revision: entry.Revision, Unpublished: row.Version != row.PublishedVersion, Fault: entry.Fault,
		Generators: generators(entry.Problem), BuiltInRoles: s.builtInRoles(&row.Content.Package),
		Entry: entry, Outgrown: published.Outgrown,
	}, err
}

func generators(p *problem.Problem) []string {
	names := make([]string, len(p.Plans))
	for i, plan := range p.Plans {
		names[i] = plan.Generator
	}
	return names
}

func readDraft(q store.Queries, viewer access.Viewer, slug string) (store.Draft, error) {
	if err := catalog.RequireManager(q, viewer, slug); err != nil {
		return store.Draft{}, err
	}
	row, found, err := q.Draft(slug)
	if !found {
		return row, cmp.Or(err, catalog.NoSuchProblem(slug))
	}
	return row, nil
}

// openDraft is readDraft for a caller that goes on to read the draft's files.
func (s *Service) openDraft(ctx context.Context, viewer access.Viewer, slug string) (store.Draft, error) {
	row, err := readDraft(s.store.Read(ctx), viewer, slug)
	if err != nil {
		return row, err
	}
	return row, s.catalog.Library().PutFilesOf(&row.Content.Package, s.files)
}

// Create starts a draft of one of package problem's kinds. An empty slug is made of the title.
// Refusals have Field "slug", "title" or "kind"; a taken slug is a Conflict.
func (s *Service) Create(ctx context.Context, viewer access.Viewer, slug string, title phrase.Text, kind string) (Draft, error) {
	title, err := cleanTitle(title)
	if err := cmp.Or(viewer.RequireAuthor(), err, checkKind(kind)); err != nil {
		return Draft{}, err
	}
	if slug = strings.TrimSpace(slug); slug == "" && !title.IsZero() {
		slug = pack.MakeSlug(cmp.Or(title.En, title.Zh))
	}
	if err := pack.CheckSlug(slug); err != nil {
		return Draft{}, invalid("slug", phrase.Of(err))
	}
	content := store.DraftContent{Package: pack.Package{
		Slug: slug, Title: title, Kind: kind, Difficulty: problem.Easy, Comparison: firstComparison(kind),
	}}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		if err := takeSlug(tx, viewer, slug); err != nil {
			return err
		}
		if err := tx.SaveDraft(firstDraft(viewer, content, tx.Now())); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Create, slug, phrase.New("started a draft", "新建了草稿"))
	})
	if err != nil {
		return Draft{}, err
	}
	return s.Draft(ctx, viewer, slug)
}

// takeSlug records a new problem of the author's.
func takeSlug(tx store.Tx, author access.Viewer, slug string) error {
	added, err := tx.AddStoredProblem(slug, ownerOf(author))
	if added || err != nil {
		return err
	}
	return refusal.New(refusal.Conflict, "there is a problem %q already; choose another slug",
		"已有题目 %q，请换一个标识", slug).At("slug")
}

// ownerOf is who owns what the author makes. What an admin makes is the site's.
func ownerOf(author access.Viewer) int64 {
	if author.Admin {
		return 0
	}
	return author.ID
}

func firstDraft(author access.Viewer, content store.DraftContent, now store.Instant) store.Draft {
	return store.Draft{Problem: content.Package.Slug, Version: 1, ChangedBy: author.Name, ChangedAt: now, Content: content}
}

// Delete removes a draft that was never published, with what admins submitted to it. A published problem is hidden instead.
func (s *Service) Delete(ctx context.Context, viewer access.Viewer, slug string) error {
	return s.store.Write(ctx, func(tx store.Tx) error {
		row, err := readDraft(tx.Queries, viewer, slug)
		if err != nil {
			return err
		}
		if row.PublishedVersion != 0 {
			return refusal.New(refusal.Conflict, "%s has been published, so it cannot be deleted; hide it instead", "%s 已经发布，不能删除；可以将其隐藏", slug)
		}
		if err := tx.RemoveUnpublished(slug); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Delete, slug, phrase.New("deleted the draft", "删除了草稿"))
	})
}

// inSlot has a worker do a task, and makes a refusal of whatever is not a result.
func (s *Service) inSlot(ctx context.Context, viewer access.Viewer, task worker.Task) (worker.Outcome, error) {
	if err := s.catalog.RequireIsolation(); err != nil {
		return worker.Outcome{}, err
	}
	outcome, err := s.workers.Do(ctx, viewer.ID, task)
	switch {
	case err != nil:
		return outcome, err
	case outcome.Refusal != nil:
		return outcome, invalid("", outcome.Refusal.Reason)
	case outcome.Failure != "":
		return outcome, refusal.New(refusal.Unavailable, "the judge failed: %s", "评测系统出错：%s", outcome.FailureText())
	}
	return outcome, nil
}

func invalid(field string, reason phrase.Text) error {
	return &refusal.Error{Kind: refusal.Invalid, Field: field, Text: reason}
}

// refuseFile makes a refusal of an error that is a message for people about what they uploaded.
func refuseFile(err error) error {
	if reason, ok := errors.AsType[phrase.Text](err); ok {
		return invalid("file", reason)
	}
	return err
}
