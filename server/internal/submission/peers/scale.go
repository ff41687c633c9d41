package peers

import (
	"math"
	"time"

	"github.com/duipai-oj/duipai/server/internal/store"
)

// bars is the length of every histogram.
const bars = 24

// noise is how far two measurements of the same program may lie apart: floor, and share of the lesser.
type noise struct{ floor, share int64 }

// The shares are in hundredths. On a busy machine, runs of one short program lie up to 2.4 ms and 1.1 MiB apart, and
// those of a long one a tenth of its time.
func timeNoise() noise   { return noise{floor: int64(2 * time.Millisecond), share: 10} }
func memoryNoise() noise { return noise{floor: 1024, share: 5} }

// ties holds the measures that cannot be told from one. Each of them has that one among its own ties.
func (n noise) ties(measure int64) store.MeasureSpan {
	return store.MeasureSpan{
		Least: (100*max(0, measure-n.floor) + 99 + n.share) / (100 + n.share),
		Most:  measure + n.floor + measure*n.share/100,
	}
}

// cut divides a span into bars that widen as the noise does, so that one slow solution cannot press all the others into
// the first. No bar is much narrower than the noise, and so the last ones may lie beyond the span.
func (n noise) cut(whole store.MeasureSpan) []store.MeasureSpan {
	offset := float64(100 * n.floor / n.share)
	start := float64(whole.Least) + offset
	growth := max(math.Pow((float64(whole.Most+1)+offset)/start, 1.0/bars), 1+float64(n.share)/400)
	spans, least := make([]store.MeasureSpan, bars), whole.Least
	for i := range spans {
		next := int64(start*math.Pow(growth, float64(i+1)) - offset)
		spans[i], least = store.MeasureSpan{Least: least, Most: next - 1}, next
	}
	spans[bars-1].Most = max(spans[bars-1].Most, whole.Most)
	return spans
}
