// Package check holds the stock comparisons of an answer with the expected one.
// Those of values return nil for a right answer, and otherwise the reason as a
// phrase.Text. Those of text read both sides as streams, in constant memory.
package check

import (
	"errors"
	"fmt"
	"math"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// defaultTolerance is the error, absolute or relative, allowed in a double.
const defaultTolerance = 1e-5

// ErrStatistical is wrapped by the errors that Statistical returns.
var ErrStatistical = errors.New("statistical rejection")

// Statistical marks a rejection that rests on frequencies. A right solution
// meets one now and then, so the judge does not go looking for more of them.
func Statistical(reason phrase.Text) error { return errors.Join(reason, ErrStatistical) }

// Equal demands the same value, and names the first difference. A double may be off by 1e-5, absolute or relative.
func Equal(expected, actual value.Value) error {
	return equalWithin(defaultTolerance, expected, actual)
}

func equalWithin(tolerance float64, expected, actual value.Value) error {
	if indexes, difference := firstDifference(tolerance, expected, actual); !difference.IsZero() {
		return located(indexes, difference)
	}
	return nil
}

// located says where a fault is, unless it is that of the whole answer.
func located(indexes string, fault phrase.Text) phrase.Text {
	if indexes == "" {
		return fault
	}
	return phrase.New("at index %s, %s", "下标 %s 处%s", indexes, fault)
}

func firstDifference(tolerance float64, expected, actual value.Value) (indexes string, difference phrase.Text) {
	wanted, isSequence := expected.([]value.Value)
	got, bothSequences := actual.([]value.Value)
	if !isSequence || !bothSequences {
		if sameScalar(tolerance, expected, actual) {
			return "", phrase.Text{}
		}
		show := value.Display
		if tolerance < defaultTolerance {
			show = value.Format // Rounding could hide the difference.
		}
		return "", phrase.New("expected %s, but got %s", "应为 %s，实际为 %s", value.Abbreviate(show(expected)), value.Abbreviate(show(actual)))
	}
	for i := range min(len(wanted), len(got)) {
		if indexes, difference := firstDifference(tolerance, wanted[i], got[i]); !difference.IsZero() {
			return fmt.Sprintf("[%d]%s", i, indexes), difference
		}
	}
	if len(wanted) != len(got) {
		return "", phrase.New("expected length %d, but got length %d", "长度应为 %d，实际为 %d", len(wanted), len(got))
	}
	return "", phrase.Text{}
}

func sameScalar(tolerance float64, expected, actual value.Value) bool {
	want, isDouble := expected.(float64)
	got, bothDoubles := actual.(float64)
	if !isDouble || !bothDoubles || math.IsInf(want, 0) {
		return expected == actual
	}
	// NaN fails every comparison, so it is never within the tolerance.
	return math.Abs(got-want) <= tolerance*max(1, math.Abs(want))
}
