package diagnose

import (
	"math"
	"time"
)

// The exponents that timing can tell apart.
const (
	linearBelow    = 1.3
	quadraticAbove = 1.6
)

// fit returns the slope of log time against log size over the last points. The
// earlier ones show mostly the fixed cost of a call, which would flatten it.
func fit(points []Point) (exponent float64, trend Trend) {
	if len(points) < 3 {
		return 0, TrendUnknown
	}
	fixedCost := points[0].Time
	for _, point := range points {
		fixedCost = min(fixedCost, point.Time)
	}
	first := len(points) - 3
	if first > 0 && points[first-1].Time > 10*fixedCost {
		first--
	}
	var n, sumX, sumY, sumXX, sumXY float64
	for _, point := range points[first:] {
		x, y := math.Log(float64(point.Size)), math.Log(float64(max(point.Time, time.Microsecond)))
		n, sumX, sumY, sumXX, sumXY = n+1, sumX+x, sumY+y, sumXX+x*x, sumXY+x*y
	}
	exponent = math.Round(100*max(0, (n*sumXY-sumX*sumY)/(n*sumXX-sumX*sumX))) / 100
	switch {
	case points[len(points)-1].Time < 3*fixedCost:
		return exponent, TrendFlat
	case exponent < linearBelow:
		return exponent, TrendLinear
	case exponent > quadraticAbove:
		return exponent, TrendQuadratic
	default:
		return exponent, TrendBetween
	}
}
