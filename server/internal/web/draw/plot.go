package draw

import (
	"math"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge/diagnose"
)

// The area inside the axes, within the template's 560 by 300 view box.
const (
	plotLeft, plotRight = 64, 536
	plotTop, plotBottom = 14, 250
)

// Plot has both axes logarithmic, so that the slope of a line is its exponent.
type Plot struct {
	Left, Right, Top, Bottom int
	Sizes                    []SizeTick
	Times                    []TimeTick
	Yours, Good              []Dot
}

// SizeTick is a mark on the horizontal axis.
type SizeTick struct{ X, Size int }

// TimeTick is a mark on the vertical axis.
type TimeTick struct {
	Y    int
	Time time.Duration
}

// Dot is a measurement and its place.
type Dot struct {
	diagnose.Point
	X, Y int
}

// axis maps the powers of ten from low to high onto pixels.
type axis struct {
	low, high float64
	from, to  int
}

func (a axis) at(power float64) int {
	return a.from + int(math.Round((power-a.low)/(a.high-a.low)*float64(a.to-a.from)))
}

func sizePower(p diagnose.Point) float64 { return math.Log10(float64(max(p.Size, 1))) }

// timePower lifts a time that was too short to measure onto the scale.
func timePower(p diagnose.Point) float64 { return math.Log10(float64(max(p.Time, time.Microsecond))) }

// spanning returns the axis of whole powers of ten that holds all the points.
func spanning(points []diagnose.Point, power func(diagnose.Point) float64, from, to int) axis {
	low, high := math.Inf(1), math.Inf(-1)
	for _, point := range points {
		low, high = min(low, power(point)), max(high, power(point))
	}
	return axis{low: math.Floor(low), high: max(math.Ceil(high), math.Floor(low)+1), from: from, to: to}
}

// Curves plots a solution beside the good one. It returns nil when nothing was measured.
func Curves(growth diagnose.Growth) *Plot {
	if len(growth.Points) == 0 {
		return nil
	}
	var good []diagnose.Point
	if growth.Good != nil {
		good = growth.Good.Points
	}
	all := slices.Concat(growth.Points, good)
	x, y := spanning(all, sizePower, plotLeft, plotRight), spanning(all, timePower, plotBottom, plotTop)
	dots := func(points []diagnose.Point) (placed []Dot) {
		for _, point := range points {
			placed = append(placed, Dot{Point: point, X: x.at(sizePower(point)), Y: y.at(timePower(point))})
		}
		return placed
	}
	plot := &Plot{
		Left: plotLeft, Right: plotRight, Top: plotTop, Bottom: plotBottom, Yours: dots(growth.Points),
		Good: dots(good),
	}
	for power := x.low; power <= x.high; power++ {
		plot.Sizes = append(plot.Sizes, SizeTick{X: x.at(power), Size: int(math.Pow10(int(power)))})
	}
	for power := y.low; power <= y.high; power++ {
		plot.Times = append(plot.Times, TimeTick{Y: y.at(power), Time: time.Duration(math.Pow10(int(power)))})
	}
	return plot
}
