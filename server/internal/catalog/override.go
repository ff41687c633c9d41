package catalog

import (
	"context"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Override replaces a built-in's TimeMS, MemoryMiB and Statement (in either language). Zero fields replace nothing.
type Override = store.Override

// SetHidden hides any problem from learners, or shows it again. The leaderboard counts it only while it is shown.
func (s *Service) SetHidden(ctx context.Context, viewer access.Viewer, slug string, hidden bool) error {
	return s.change(ctx, viewer, slug, func(tx store.Tx, entry Entry) error {
		return SetHiddenIn(tx, viewer, entry, hidden)
	})
}

// SetHiddenIn is SetHidden within the transaction of a caller who has checked the viewer's right.
func SetHiddenIn(tx store.Tx, viewer access.Viewer, entry Entry, hidden bool) error {
	if entry.Hidden == hidden {
		return nil
	}
	if err := tx.SetHidden(entry.Slug, hidden); err != nil {
		return err
	}
	if hidden {
		return audit.Record(tx, viewer, audit.Hide, entry.Slug, phrase.New("hid the problem", "隐藏了题目"))
	}
	return audit.Record(tx, viewer, audit.Show, entry.Slug, phrase.New("showed the problem again", "重新显示了题目"))
}

// SetOverride makes a revision of a built-in. The zero Override restores it, and what equals the original replaces nothing,
// so a form may be filled from the Entry. Refusals have Field "time_ms", "memory_mib" or "statement".
func (s *Service) SetOverride(ctx context.Context, viewer access.Viewer, slug string, o Override) error {
	return s.change(ctx, viewer, slug, func(tx store.Tx, entry Entry) (err error) {
		if !entry.BuiltIn {
			return refusal.New(refusal.Conflict, "only a built-in problem is overridden; edit this one's draft", "只有内置题目可以覆盖；请编辑本题的草稿")
		}
		if err := CheckLimits(o.TimeMS, o.MemoryMiB); err != nil {
			return err
		}
		if o.Statement, err = CleanProse("statement", o.Statement); err != nil {
			return err
		}
		if o, err = lessOriginal(o, s.builtIns[slug]); err != nil || o == entry.Override {
			return err
		}
		if _, err := tx.Define(slug, store.Definition{Override: o}); err != nil {
			return err
		}
		return audit.Record(tx, viewer, audit.Override, slug, describeOverride(o))
	})
}

func (s *Service) change(ctx context.Context, viewer access.Viewer, slug string, apply func(store.Tx, Entry) error) error {
	if err := viewer.RequireAdmin(); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx store.Tx) error {
		entry, err := s.FindIn(tx.Queries, viewer, slug)
		if err != nil {
			return err
		}
		return apply(tx, entry)
	})
}

func describeOverride(o Override) phrase.Text {
	if o == (Override{}) {
		return phrase.New("restored the built-in limits and statement", "恢复了内置的限制和题面")
	}
	text := phrase.New("overrode", "覆盖了")
	if o.TimeMS != 0 {
		text = phrase.New("%s the time limit (%d ms),", "%s时间限制（%d ms）、", text, o.TimeMS)
	}
	if o.MemoryMiB != 0 {
		text = phrase.New("%s the memory limit (%d MiB),", "%s内存限制（%d MiB）、", text, o.MemoryMiB)
	}
	if !o.Statement.IsZero() {
		text = phrase.New("%s the statement", "%s题面", text)
	}
	return phrase.Text{En: strings.TrimSuffix(text.En, ","), Zh: strings.TrimSuffix(text.Zh, "、")}
}

// lessOriginal drops what changes nothing, so that a new build's improvements still come through.
func lessOriginal(o Override, original *problem.Problem) (Override, error) {
	statement, err := StatementsOf(original)
	if int64(o.TimeMS) == original.Limits.Time.Milliseconds() {
		o.TimeMS = 0
	}
	if o.MemoryMiB == original.Limits.MemoryMiB {
		o.MemoryMiB = 0
	}
	if strings.TrimSpace(o.Statement.En) == strings.TrimSpace(statement.En) {
		o.Statement.En = ""
	}
	if strings.TrimSpace(o.Statement.Zh) == strings.TrimSpace(statement.Zh) {
		o.Statement.Zh = ""
	}
	return o, err
}

// StatementsOf returns a problem's statement in both languages.
func StatementsOf(p *problem.Problem) (text phrase.Text, err error) {
	return p.Statements, nil
}

func overridden(original *problem.Problem, o Override) (_ *problem.Problem, err error) {
	if o == (Override{}) {
		return original, nil
	}
	p := *original
	if o.TimeMS != 0 {
		p.Limits.Time = time.Duration(o.TimeMS) * time.Millisecond
	}
	if o.MemoryMiB != 0 {
		p.Limits.MemoryMiB = o.MemoryMiB
	}
	p.Statements, err = StatementsOf(original)
	if o.Statement.En != "" {
		p.Statements.En = o.Statement.En
	}
	if o.Statement.Zh != "" {
		p.Statements.Zh = o.Statement.Zh
	}
	return &p, err
}
