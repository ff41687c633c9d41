package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// loaded is a definition or a draft as a problem.
type loaded struct {
	Package *pack.Package
	problem *problem.Problem
	// These are as in Entry.
	fault, outgrown phrase.Text
	edited          bool
	// hostFault is set if the fault is the host's, such as a missing file, and so may pass.
	hostFault error
}

// edition names what never changes: a definition, or one state of a draft.
type edition struct{ definedIn, draftID, draftVersion, publishedVersion int64 }

// keptEditions of each problem leave room for the newest revision, the draft, and tasks on their way.
const keptEditions = 4

// cache gives the same pointer for the same edition, since the judge keeps what it has prepared by that.
type cache struct {
	mu sync.Mutex
	// bySlug holds each problem's editions, the one used last at the end.
	bySlug map[string][]cached
}

type cached struct {
	edition
	*loaded
}

// use returns the edition that is held already, if there is one, and otherwise holds and returns fresh, which may be nil.
func (c *cache) use(slug string, e edition, fresh *loaded) *loaded {
	c.mu.Lock()
	defer c.mu.Unlock()
	held := c.bySlug[slug]
	if at := slices.IndexFunc(held, func(one cached) bool { return one.edition == e }); at >= 0 {
		fresh = held[at].loaded
		held = slices.Delete(held, at, at+1)
	}
	if fresh == nil {
		return nil
	}
	if len(held) == keptEditions {
		held = slices.Delete(held, 0, 1)
	}
	if c.bySlug == nil {
		c.bySlug = map[string][]cached{}
	}
	c.bySlug[slug] = append(held, cached{e, fresh})
	return fresh
}

// Revision returns a problem as it was at a revision, for a worker.
func (s *Service) Revision(ctx context.Context, slug string, revision int64) (*problem.Problem, error) {
	l, err := s.loadRevision(s.store.Read(ctx), slug, revision)
	if err != nil {
		return nil, err
	}
	if l.hostFault != nil {
		return nil, l.hostFault
	}
	if !l.fault.IsZero() {
		return nil, fmt.Errorf("loading revision %d of %s: %w", revision, slug, l.fault)
	}
	return l.problem, nil
}

// PackageAt is Revision for a worker that loads the package itself.
func (s *Service) PackageAt(ctx context.Context, slug string, revision int64) (*pack.Package, error) {
	l, err := s.loadRevision(s.store.Read(ctx), slug, revision)
	if err != nil {
		return nil, err
	}
	return l.Package, nil
}

// AtRevision gives an entry the statement, limits and examples of the revision that a contest has pinned.
func (s *Service) AtRevision(ctx context.Context, entry Entry, revision int64) (Entry, error) {
	if revision == entry.Revision {
		return entry, nil
	}
	q := s.store.Read(ctx)
	l, err := s.loadRevision(q, entry.Slug, revision)
	if err != nil {
		return Entry{}, err
	}
	entry.Problem, entry.Package, entry.Fault, entry.Revision = l.problem, l.Package, l.fault, revision
	samples, err := q.AddedSamplesAt(entry.Slug, revision)
	return entry.withSamples(samples).redacted(), err
}

func (s *Service) loadRevision(q store.Queries, slug string, revision int64) (*loaded, error) {
	definedIn, err := q.DefinedIn(slug, revision)
	if err != nil {
		return nil, err
	}
	return s.load(q, store.Problem{Slug: slug, DefinedIn: definedIn}, false)
}

func (s *Service) load(q store.Queries, row store.Problem, draft bool) (*loaded, error) {
	e, read := edition{definedIn: row.DefinedIn}, s.loadDefinition
	if draft {
		e, read = edition{draftID: row.DraftID, draftVersion: row.DraftVersion, publishedVersion: row.PublishedVersion}, s.loadDraft
	}
	if l := s.loaded.use(row.Slug, e, nil); l != nil {
		return l, nil
	}
	l, err := read(q, row)
	if err != nil || l.hostFault != nil {
		return l, err
	}
	return s.loaded.use(row.Slug, e, l), nil
}

func (s *Service) loadDefinition(q store.Queries, row store.Problem) (*loaded, error) {
	p, err := q.Definition(row.Slug, row.DefinedIn)
	if p == nil {
		return nil, cmp.Or(err, NoSuchProblem(row.Slug))
	}
	return s.loadPublished(p), nil
}

func (s *Service) loadPublished(p *pack.Package) *loaded {
	l := s.loadPackage(p)
	original := s.library.Find(p.BuiltIn)
	if l.fault.IsZero() || l.hostFault != nil || original == nil {
		return l
	}
	// It loaded when it was published, so a new build has changed the original beneath its edits.
	for _, refitted := range refits(p, original.Package()) {
		if other := s.loadPackage(refitted); other.fault.IsZero() {
			other.outgrown, other.edited = l.fault, l.edited
			return other
		}
	}
	return l
}

// refits lists ways to keep judging an edited package that no longer fits its original, the least loss first.
func refits(p, original *pack.Package) []*pack.Package {
	both := p.Clone()
	both.Constraints = original.Constraints + "\n" + p.Constraints

	reset := p.Clone()
	reset.Kind, reset.Signature, reset.Constraints = original.Kind, original.Signature, original.Constraints

	ungrouped := reset.Clone()
	ungrouped.Comparison = original.Comparison
	ungrouped.Groups, ungrouped.DefaultGroup = original.Groups, original.DefaultGroup
	for i := range ungrouped.Tests {
		ungrouped.Tests[i].Group = ""
	}
	return []*pack.Package{both, reset, ungrouped}
}

func (s *Service) loadDraft(q store.Queries, row store.Problem) (*loaded, error) {
	draft, found, err := q.Draft(row.Slug)
	if !found {
		return nil, cmp.Or(err, NoSuchProblem(row.Slug))
	}
	return s.loadPackage(&draft.Content.Package), nil
}

func (s *Service) loadPackage(p *pack.Package) *loaded {
	if unchanged := s.library.Unchanged(p); unchanged != nil {
		return &loaded{Package: p, problem: unchanged}
	}
	original := s.originals[p.Slug]
	l := &loaded{Package: p, edited: original != nil && p.Differs(original.Package())}
	var err error
	l.problem, err = s.judge.Load(p, s.files)
	if err == nil {
		return l
	}
	l.problem, l.fault = outline(p), phrase.Of(err)
	if fault, ok := errors.AsType[*judge.HostError](judge.AsHostError(err)); ok {
		l.fault, l.hostFault = fault.Cause, fault
	}
	return l
}

// outline is as much of a package as can be shown when it cannot be loaded.
func outline(p *pack.Package) *problem.Problem {
	shown := &problem.Problem{NoReference: true, About: problem.About{
		Slug: p.Slug, Title: phrase.Text{En: cmp.Or(p.Title.En, p.Title.Zh, p.Slug), Zh: p.Title.Zh},
		Difficulty: p.Difficulty, Tags: p.Tags, Statements: p.Statement,
		Limits: problem.Limits{Time: time.Duration(cmp.Or(p.Limits.TimeMS, 1000)) * time.Millisecond, MemoryMiB: cmp.Or(p.Limits.MemoryMiB, 256)},
	}}
	if p.Kind == problem.KindStdio || p.Kind == problem.KindInteractive {
		shown.Signature = value.Streams()
	}
	return shown
}
