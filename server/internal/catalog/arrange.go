package catalog

import (
	"slices"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// ArrangeAdded makes one revision of a problem's added tests. edit gets them as a package's tests, of which it
// may remove some, or else change the order and the marks.
func ArrangeAdded(tx store.Tx, entry Entry, edit func(*pack.Package) error) error {
	rows, err := tx.AddedTestPreviews(entry.Slug)
	if err != nil {
		return err
	}
	listed := pack.Package{Groups: entry.Groups}
	for _, row := range rows {
		test := pack.Test{Name: addedName(row.Number), Sample: row.Sample}
		test.Input.Size, test.Answer.Size = int64(row.InputBytes), int64(row.ExpectedBytes)
		listed.Tests = append(listed.Tests, test)
	}
	if err := edit(&listed); err != nil {
		return err
	}
	arranged := make([]store.AddedTest, len(listed.Tests))
	for i, test := range listed.Tests {
		if err := RequireAddable(test); err != nil {
			return err
		}
		arranged[i] = store.AddedTest{Number: addedNumber(test.Name), Sample: test.Sample}
	}
	if len(arranged) == len(rows) {
		return tx.ArrangeTests(entry.Slug, arranged)
	}
	var removed []int64
	for _, row := range rows {
		if !slices.ContainsFunc(arranged, func(kept store.AddedTest) bool { return kept.Number == row.Number }) {
			removed = append(removed, row.Number)
		}
	}
	return tx.RemoveTests(entry.Slug, removed)
}

// RequireAddable refuses marks that an added test cannot have.
func RequireAddable(test pack.Test) error {
	if test.Group != "" {
		return refusal.New(refusal.Invalid,
			"an added test can be a sample, but only a test of the draft can join a subtask",
			"添加的测试可以设为样例，但只有草稿中的测试才能加入子任务").At("group")
	}
	if test.Sample && max(test.Input.Size, test.Answer.Size) > judge.MaxShownBytes {
		return refusal.New(refusal.TooLarge, "a sample's input and answer may each hold %d KiB",
			"样例的输入和答案各自最多 %d KiB", judge.MaxShownBytes>>10).At("sample")
	}
	return nil
}
