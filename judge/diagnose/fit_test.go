package diagnose

import (
	"math"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/gen"
)

func TestFitTellsLinearFromQuadraticThroughNoise(t *testing.T) {
	for name, c := range map[string]struct {
		nanoseconds func(n float64) float64
		want        Trend
	}{
		"constant":      {func(float64) float64 { return 0 }, TrendFlat},
		"linear":        {func(n float64) float64 { return 30 * n }, TrendLinear},
		"n log n":       {func(n float64) float64 { return 20 * n * math.Log2(n) }, TrendLinear},
		"n root n":      {func(n float64) float64 { return 3 * math.Pow(n, 1.45) }, TrendBetween},
		"quadratic":     {func(n float64) float64 { return n * n / 10 }, TrendQuadratic},
		"slow and n^2":  {func(n float64) float64 { return 100 * n * n }, TrendQuadratic},
		"at once stuck": {func(n float64) float64 { return math.Exp(n) }, TrendUnknown},
	} {
		for seed := range uint64(50) {
			r := gen.New(seed)
			var points []Point
			for n := 8.0; n < 6e5 && c.nanoseconds(n) < 2e9; n *= 2 {
				points = append(points, Point{int(n), time.Duration((1e6 + c.nanoseconds(n)) * (1 + 0.15*r.Float64()))})
			}
			if exponent, trend := fit(points); trend != c.want {
				t.Fatalf("%s, seed %d: %s, with exponent %.2f", name, seed, trend, exponent)
			}
		}
	}
}
