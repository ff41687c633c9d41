package peers

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/server/internal/store"
)

func within(span store.MeasureSpan, measure int64) bool {
	return span.Least <= measure && measure <= span.Most
}

func TestTiesAreMutual(t *testing.T) {
	ms := int64(time.Millisecond)
	if got, want := timeNoise().ties(90*ms), (store.MeasureSpan{Least: 80 * ms, Most: 101 * ms}); got != want {
		t.Errorf("90 ms ties with %v, want %v", got, want)
	}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]noise{timeNoise(), memoryNoise()}).Draw(t, "noise")
		a := rapid.Int64Range(0, 1e11).Draw(t, "a")
		ties := n.ties(a)
		for _, b := range []int64{max(0, ties.Least-1), ties.Least, a, ties.Most, ties.Most + 1} {
			if within(ties, b) != within(n.ties(b), a) || !within(ties, a) {
				t.Fatalf("%d ties with %v, but %d with %v", a, ties, b, n.ties(b))
			}
		}
	})
}

func TestBarsHoldEachMeasureOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]noise{timeNoise(), memoryNoise()}).Draw(t, "noise")
		least := rapid.Int64Range(0, 1e11).Draw(t, "least")
		most := least + rapid.Int64Range(0, 1e11).Draw(t, "width")
		next := least
		for _, span := range n.cut(store.MeasureSpan{Least: least, Most: most}) {
			if span.Least != next || span.Most < span.Least {
				t.Fatalf("the bar %v should start at %d", span, next)
			}
			next = span.Most + 1
		}
		if next <= most {
			t.Fatalf("the bars end before %d", next)
		}
	})
}
