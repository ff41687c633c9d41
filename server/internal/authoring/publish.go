package authoring

import (
	"context"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Publication is what came of publishing.
type Publication struct {
	Revision int64
	// Checked says that there is a health report of this very draft, and Warnings are its faults.
	// Otherwise have one made, by health.Service.Check.
	Checked  bool
	Warnings []phrase.Text
}

// Publish makes a revision of the draft, in a worker's slot. A draft that cannot be judged is refused as Invalid, with
// the causes on lines of their own. One that has changed at all since at.Version is a Conflict. One that has no
// unpublished change makes no revision.
func (s *Service) Publish(ctx context.Context, viewer access.Viewer, at At) (Publication, error) {
	row, err := s.openDraft(ctx, viewer, at.Slug)
	if err != nil {
		return Publication{}, err
	}
	if at.Version != 0 && at.Version != row.Version {
		return Publication{}, changedMeanwhile(row)
	}
	revision, err := s.publish(ctx, viewer, row)
	if err != nil {
		return Publication{}, err
	}
	health, err := s.store.Read(ctx).Health(at.Slug)
	publication := Publication{Revision: revision, Checked: health.Report != nil && !health.Outdated}
	if publication.Checked {
		for _, section := range health.Report.Sections {
			publication.Warnings = append(publication.Warnings, section.Faults...)
		}
	}
	return publication, err
}

// publish returns the newest revision, which it makes if the draft has unpublished changes.
func (s *Service) publish(ctx context.Context, viewer access.Viewer, row store.Draft) (revision int64, err error) {
	proved, err := s.prove(ctx, viewer, row)
	if err != nil || row.Version == row.PublishedVersion {
		return proved.revision, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) (err error) {
		revision, err = proved.Publish(tx, viewer)
		return err
	})
	return revision, err
}

// Proof is what a worker made of a draft, with the added tests of a revision.
type Proof struct {
	draft    store.Draft
	revision int64
	outcome  worker.Outcome
}

// Prove is the slow half of Publish, and changes nothing. It serves a change that publishes a draft only if all else succeeds.
func (s *Service) Prove(ctx context.Context, viewer access.Viewer, slug string) (Proof, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	if err != nil {
		return Proof{}, err
	}
	return s.prove(ctx, viewer, row)
}

func (s *Service) prove(ctx context.Context, viewer access.Viewer, row store.Draft) (Proof, error) {
	q, draft := s.store.Read(ctx), &row.Content.Package
	revision, added, err := catalog.TestsForDraft(q, draft)
	if err != nil || row.Version == row.PublishedVersion {
		return Proof{draft: row, revision: revision}, err
	}
	if err := s.requireTermsMet(ctx, draft.Kind, draft.Terms); err != nil {
		return Proof{}, err
	}
	offers, err := offersToRecheck(q, draft)
	if err != nil {
		return Proof{}, err
	}
	task := worker.Task{Kind: worker.Publish, Problem: row.Problem, Draft: draft, Tests: added, Offers: offers}
	outcome, err := s.inSlot(ctx, viewer, task)
	if err != nil {
		return Proof{}, err
	}
	return Proof{draft: row, revision: revision, outcome: outcome}, s.files.Sync()
}

func changedMeanwhile(row store.Draft) error {
	return refusal.New(refusal.Conflict, "%s has changed the draft meanwhile; look at it, then publish again",
		"%s 在此期间修改了草稿；请先查看，再重新发布", row.ChangedBy).At("version")
}

// Publish makes the revision within the caller's transaction, unless the draft has changed since it was proved.
func (p Proof) Publish(tx store.Tx, viewer access.Viewer) (revision int64, err error) {
	row, err := readDraft(tx.Queries, viewer, p.draft.Problem)
	if err != nil {
		return 0, err
	}
	if row.Version != p.draft.Version || row.ChangedAt != p.draft.ChangedAt {
		return 0, changedMeanwhile(row)
	}
	if row.PublishedVersion == row.Version { // by a second click
		return tx.DefinedIn(row.Problem, 1<<62)
	}
	adopt(&row.Content, p.outcome.Package)
	revision, err = publishIn(tx, viewer, row)
	if err != nil {
		return 0, err
	}
	if revision != p.revision+1 {
		return 0, refusal.New(refusal.Conflict, "the added tests changed while the draft was checked; publish again",
			"检查草稿期间，添加的测试发生了变化；请重新发布")
	}
	if err := catalog.RenewAnswers(tx, row.Problem, revision, p.outcome.Tests); err != nil {
		return 0, err
	}
	return revision, settleOffers(tx, viewer, row.Problem, p.outcome.Offers)
}

// adopt takes over what completing a draft has worked out, and notes which answers are the reference's.
func adopt(c *store.DraftContent, completed *pack.Package) {
	given := map[string]bool{}
	for _, test := range c.Package.Tests {
		given[test.Name] = !test.Answer.IsZero()
	}
	c.Package = *completed
	for _, test := range completed.Tests {
		if !given[test.Name] && !test.Answer.IsZero() {
			markDerived(c, test)
		}
	}
}

// publishIn takes a draft that is complete, and whose files are durable.
func publishIn(tx store.Tx, viewer access.Viewer, row store.Draft) (revision int64, err error) {
	slug, p := row.Problem, &row.Content.Package
	if !p.HasReference() {
		// These are answered anew at each use, which takes a reference.
		if err := tx.ForgetFailedFreshTests(slug); err != nil {
			return 0, err
		}
	}
	if revision, err = tx.Define(p); err != nil {
		return 0, err
	}
	row.PublishedVersion = row.Version
	if err := tx.SaveDraft(row); err != nil {
		return 0, err
	}
	if err := tx.SetPoints(slug, ranking.Points(p.Difficulty)); err != nil {
		return 0, err
	}
	return revision, audit.Record(tx, viewer, audit.Publish, slug, phrase.New("published revision %d", "发布了第 %d 版", revision))
}

// inputRulesOf stands for all that decides whether an input is valid, and what its answer is.
func inputRulesOf(p *pack.Package) string {
	return fingerprint(answerersOf(p), p.Constraints, p.Validators)
}
