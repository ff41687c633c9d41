package catalog

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// openWithWriter returns a catalogue, and a way to write to its data folder as another process would.
func openWithWriter(t testing.TB) (*Service, func(func(store.Tx) error)) {
	dir := t.TempDir()
	db, other := must(store.Open(t.Context(), dir)), must(store.Open(t.Context(), dir))
	t.Cleanup(func() { _ = errors.Join(db.Close(), other.Close()) })
	return must(Open(t.Context(), db, must(blob.Open(t.TempDir())), nil, judgetest.New(t), nil)), func(change func(store.Tx) error) {
		if err := other.WriteRelaxed(t.Context(), change); err != nil {
			t.Fatal(err)
		}
	}
}

func draftOf(slug string, version int) store.Draft {
	p := pack.Package{Slug: slug, Kind: problem.KindStdio, Title: phrase.Verbatim(fmt.Sprint(slug, " ", version))}
	return store.Draft{Problem: slug, Version: int64(version), Content: store.DraftContent{Package: p}}
}

func TestTheKeptListingFollowsEveryChange(t *testing.T) {
	s, write := openWithWriter(t)
	random := rand.New(rand.NewPCG(1, 2))
	for step := 1; step <= 150; step++ {
		slug := fmt.Sprint("p", step/15+random.IntN(2))
		write(func(tx store.Tx) error {
			draft, row := draftOf(slug, step), must(tx.Problem(0, slug))
			switch choice := random.IntN(5); {
			case row.Slug == "":
				must(tx.AddStoredProblem(slug, 0))
			case choice == 0 && row.Revision == 0:
				return tx.RemoveUnpublished(slug)
			case choice == 1:
				return tx.SetHidden(slug, !row.Hidden)
			case choice == 2:
				return tx.SetPoints(slug, step)
			case choice == 3:
				must(tx.Define(&draft.Content.Package))
				return nil
			}
			return tx.SaveDraft(draft)
		})
		for _, viewer := range []access.Viewer{{}, access.Operator()} {
			var listed Entry
			for _, entry := range must(s.Problems(t.Context(), viewer)) {
				if entry.Slug == slug {
					listed = entry
				}
			}
			want, err := s.Problem(t.Context(), viewer, slug)
			if err != nil && !refusal.Is(err, refusal.NotFound) || !reflect.DeepEqual(listed, want) {
				t.Fatalf("at step %d the list has %+v, want %+v (%v)", step, listed, want, err)
			}
			if title := must(s.Titles(t.Context(), viewer))(slug); title.IsZero() != (err != nil) || err == nil && title != want.Title {
				t.Fatalf("at step %d the title is %q, for %+v", step, title.En, want)
			}
		}
	}
}

// BenchmarkProblems lists 3,000 problems from memory, and as it must after a change.
func BenchmarkProblems(b *testing.B) {
	s, write := openWithWriter(b)
	write(func(tx store.Tx) (err error) {
		for i := 0; err == nil && i < 3000; i++ {
			draft := draftOf(fmt.Sprint("p", i), 1)
			must(tx.AddStoredProblem(draft.Problem, 0))
			must(tx.Define(&draft.Content.Package))
			err = tx.SaveDraft(draft)
		}
		return err
	})
	must(s.Problems(b.Context(), access.Viewer{}))
	for _, state := range []string{"kept", "changed"} {
		b.Run(state, func(b *testing.B) {
			for b.Loop() {
				if state == "changed" {
					s.listed.latest = listing{}
				}
				must(s.Problems(b.Context(), access.Viewer{}))
			}
		})
	}
}
