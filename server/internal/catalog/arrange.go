package catalog

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// MarkNamedTests makes one revision in which some added tests are samples, or are not, within the caller's transaction.
func MarkNamedTests(tx store.Tx, slug string, names []string, sample bool) error {
	present, chosen, err := chooseAdded(tx.Queries, slug, names)
	if err != nil {
		return err
	}
	for i, test := range present {
		if !slices.Contains(chosen, test.Number) {
			continue
		}
		if present[i].Sample = sample; sample {
			if err := RequireShowable(int64(max(test.InputBytes, test.ExpectedBytes))); err != nil {
				return err
			}
		}
	}
	return tx.ArrangeTests(slug, present)
}

// RequireShowable refuses an input or an answer that is too long for a statement.
func RequireShowable(size int64) error {
	if size > judge.MaxShownBytes {
		return refusal.New(refusal.TooLarge, "a sample's input and answer may each hold %d KiB", "样例的输入和答案各自最多 %d KiB", judge.MaxShownBytes>>10).At("sample")
	}
	return nil
}

// MoveNamedTests makes one revision in which some added tests stand at a position, from 1, among the added ones.
func MoveNamedTests(tx store.Tx, slug string, names []string, position int) error {
	present, _, err := chooseAdded(tx.Queries, slug, names)
	if err != nil {
		return err
	}
	return tx.ArrangeTests(slug, Move(present, names, position, func(t store.AddedTest) string { return addedName(t.Number) }))
}

// Move puts the named items, in the order of names, where the first of them has the position. That counts from 1, and may be beyond the end.
func Move[T any](items []T, names []string, position int, nameOf func(T) string) []T {
	place := make(map[string]int, len(names))
	for i, name := range names {
		place[name] = i + 1
	}
	var moved, rest []T
	for _, item := range items {
		if place[nameOf(item)] > 0 {
			moved = append(moved, item)
		} else {
			rest = append(rest, item)
		}
	}
	slices.SortStableFunc(moved, func(a, b T) int { return place[nameOf(a)] - place[nameOf(b)] })
	return slices.Insert(rest, min(max(position, 1)-1, len(rest)), moved...)
}

// RemoveNamedTests makes one revision without some added tests.
func RemoveNamedTests(tx store.Tx, slug string, names []string) error {
	_, chosen, err := chooseAdded(tx.Queries, slug, names)
	if err != nil {
		return err
	}
	return tx.RemoveTests(slug, chosen)
}

func chooseAdded(q store.Queries, slug string, names []string) (present []store.AddedTest, chosen []int64, err error) {
	if present, err = q.AddedTestPreviews(slug); err != nil {
		return nil, nil, err
	}
	ids := make(map[string]int64, len(present))
	for _, test := range present {
		ids[addedName(test.Number)] = test.Number
	}
	for _, name := range names {
		if ids[name] == 0 {
			return nil, nil, noSuchTest(name)
		}
		chosen = append(chosen, ids[name])
	}
	return present, chosen, nil
}
