package check_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

type list = []value.Value

func TestEqualNamesTheFirstDifference(t *testing.T) {
	for _, test := range []struct {
		expected, actual value.Value
		want             string
	}{
		{true, false, "expected true, but got false"},
		{int64(9007199254740993), int64(9007199254740992), "expected 9007199254740993, but got 9007199254740992"},
		{list{list{"a"}, list{"b", "c"}}, list{list{"a"}, list{"b", "d"}}, `at index [1][1], expected "c", but got "d"`},
		{list{list{}}, list{list{true}}, "at index [0], expected length 0, but got length 1"},
		{list{int64(1), nil, int64(2)}, list{int64(1), int64(2)}, "at index [1], expected null, but got 2"},
		{list{list{}}, list{nil}, "at index [0], expected [], but got null"},
		{list{nil}, list{list{}}, "at index [0], expected null, but got []"},
	} {
		if err := check.Equal(test.expected, test.actual); err == nil || err.Error() != test.want {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestEqualOnDoubles(t *testing.T) {
	for _, test := range []struct {
		expected, actual float64
		accepted         bool
	}{
		{0, math.Copysign(0, -1), true}, {0, 9e-6, true}, {0, -2e-5, false}, {1e9, 1e9 + 9000, true}, {-1e9, -1e9 - 11000, false},
		{1.5, math.NaN(), false}, {1.5, math.Inf(1), false}, {math.MaxFloat64, math.Inf(1), false},
		{math.Inf(1), math.Inf(1), true}, {math.Inf(1), 1.5, false}, {math.Inf(1), math.Inf(-1), false},
	} {
		if err := check.Equal(test.expected, test.actual); (err == nil) != test.accepted {
			t.Errorf("%v for %v gives %v", test.actual, test.expected, err)
		}
	}
}

func TestEqualAgreesWithPlainEquality(t *testing.T) {
	rows := rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(0, 1), 0, 2), 0, 2)
	toValue := func(rows [][]int64) value.Value {
		outer := list{}
		for _, row := range rows {
			inner := list{}
			for _, n := range row {
				inner = append(inner, n)
			}
			outer = append(outer, inner)
		}
		return outer
	}
	rapid.Check(t, func(t *rapid.T) {
		a, b := rows.Draw(t, "a"), rows.Draw(t, "b")
		if err := check.Equal(toValue(a), toValue(b)); (err == nil) != slices.EqualFunc(a, b, slices.Equal) {
			t.Fatalf("got %v", err)
		}
	})
}

func TestStatisticalKeepsItsReason(t *testing.T) {
	reason := phrase.New("too often", "太频繁")
	if err := check.Statistical(reason); !errors.Is(err, check.ErrStatistical) || phrase.Of(err) != reason {
		t.Errorf("got %v", err)
	}
}

func TestPlausibleKeepsToItsRisk(t *testing.T) {
	logFactorial := func(n int) float64 {
		result, _ := math.Lgamma(float64(n + 1))
		return result
	}
	rapid.Check(t, func(t *rapid.T) {
		trials := rapid.IntRange(0, 3000).Draw(t, "trials")
		p := rapid.Float64Range(1e-8, 1-1e-8).Draw(t, "p")
		risk := rapid.SampledFrom([]float64{0.1, 1e-3, 1e-14}).Draw(t, "risk")
		var rejected float64
		for hits := range trials + 1 {
			if misses := trials - hits; !check.Plausible(hits, trials, p, risk) {
				rejected += math.Exp(logFactorial(trials) - logFactorial(hits) - logFactorial(misses) +
					float64(hits)*math.Log(p) + float64(misses)*math.Log1p(-p))
			}
		}
		if rejected > risk {
			t.Fatalf("a fair count is rejected with probability %g", rejected)
		}
	})
}

func TestPlausibleRejects(t *testing.T) {
	for _, test := range []struct {
		hits, trials int
		p            float64
		want         bool
	}{
		{5300, 10_000, 0.5, true}, {5350, 10_000, 0.5, false}, {4650, 10_000, 0.5, false},
		{0, 30, 0.5, true}, {0, 31, 0.5, false}, {0, 9, 0, true}, {1, 9, 0, false}, {9, 9, 1, true}, {8, 9, 1, false},
	} {
		if got := check.Plausible(test.hits, test.trials, test.p, 1e-9); got != test.want {
			t.Errorf("%d of %d at %v gives %v", test.hits, test.trials, test.p, got)
		}
	}
}
