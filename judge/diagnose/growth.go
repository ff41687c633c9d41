package diagnose

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Point is the CPU time at one size.
type Point struct {
	Size int           `json:"size"`
	Time time.Duration `json:"time"`
}

// Trend is all that timing can tell.
type Trend string

// The trends.
const (
	TrendUnknown   Trend = "unknown"   // Too few points.
	TrendFlat      Trend = "flat"      // Too quick at every size to measure.
	TrendLinear    Trend = "linear"    // n, or n log n.
	TrendBetween   Trend = "between"   // Between linear and quadratic.
	TrendQuadratic Trend = "quadratic" // Quadratic or worse.
)

// Curve is how a solution's time grows.
type Curve struct {
	Points   []Point `json:"points"`
	Exponent float64 `json:"exponent"`
	Trend    Trend   `json:"trend"`
	// StoppedBy is the verdict at the size after the last point, if the curve ends early.
	StoppedBy judge.Verdict `json:"stopped_by,omitempty"`
}

// Growth is a solution's curve beside that of a good one in the same language, if one is filed.
type Growth struct {
	Curve
	Good *Curve `json:"good,omitempty"`
}

const (
	smallestGrowthSize = 8
	// A size is timed again while that is cheap, and the least time counts, as noise only ever adds.
	mostTimings  = 5
	timingBudget = 100 * time.Millisecond
	// growthBudget bounds a curve of a solution that sleeps.
	growthBudget = 40 * time.Second
)

// Growth times worst cases of doubling size. It is an error to ask it of a problem with no p.Growth.
func (c *Clinic) Growth(ctx context.Context, p *problem.Problem, s judge.Solution) (Growth, error) {
	if len(p.Growth) == 0 {
		return Growth{}, WhyNoCurve(p)
	}
	curve, err := c.curve(ctx, p, s)
	if err != nil {
		return Growth{}, err
	}
	good, err := c.bestFiledCurve(ctx, p, s.Language)
	return Growth{Curve: curve, Good: good}, err
}

// bestFiledCurve is the curve of the accepted solution that is quickest on the largest size.
func (c *Clinic) bestFiledCurve(ctx context.Context, p *problem.Problem, language string) (*Curve, error) {
	key := goodCurveKey{p, language}
	if known, found := c.goodCurves.Get(key); found {
		return known, nil
	}
	var best *judge.Solution
	var least time.Duration
	for _, f := range p.Filed {
		if f.Language != language || f.Folder != problem.FiledAccepted {
			continue
		}
		candidate := judge.SolutionOf(f)
		largest, err := c.timeSizes(ctx, p, candidate, slices.Max(growthSizes(p)))
		if err != nil {
			return nil, err
		}
		if len(largest.Points) == 1 && (best == nil || largest.Points[0].Time < least) {
			best, least = &candidate, largest.Points[0].Time
		}
	}
	if best == nil {
		return nil, nil
	}
	curve, err := c.curve(ctx, p, *best)
	if err != nil {
		return nil, err
	}
	// One that ends early may have been stopped by a fault of the host.
	if curve.StoppedBy == "" || curve.StoppedBy == judge.TimeLimitExceeded {
		c.goodCurves.Put(key, &curve)
	}
	return &curve, nil
}

type goodCurveKey struct {
	problem  *problem.Problem
	language string
}

// growthSizes doubles up to the largest size of any growth generator.
func growthSizes(p *problem.Problem) []int {
	largest := smallestGrowthSize
	for _, plan := range p.Plans {
		if slices.Contains(p.Growth, plan.Generator) {
			largest = max(largest, slices.Max(append([]int{0}, plan.Sizes...)))
		}
	}
	var sizes []int
	for size := largest; size >= smallestGrowthSize; size /= 2 {
		sizes = slices.Insert(sizes, 0, size)
	}
	return sizes
}

func (c *Clinic) curve(ctx context.Context, p *problem.Problem, s judge.Solution) (Curve, error) {
	curve, err := c.timeSizes(ctx, p, s, growthSizes(p)...)
	curve.Exponent, curve.Trend = fit(curve.Points)
	return curve, err
}

// timeSizes takes, at each size, the time of the slowest generator.
func (c *Clinic) timeSizes(ctx context.Context, p *problem.Problem, s judge.Solution, sizes ...int) (Curve, error) {
	t, err := c.judge.Begin(ctx, p, s, lang.Plain)
	if err != nil {
		return Curve{}, err
	}
	defer t.Close()
	curve, began := Curve{Points: []Point{}}, time.Now()
	for _, size := range sizes {
		point := Point{Size: size}
		for _, generator := range p.Growth {
			in, err := p.Generate(ctx, generator, 1, size)
			if err != nil {
				return Curve{}, err
			}
			c := judge.TestCase{Input: wire.EncodeInput(p.Signature, in)}
			if p.Signature.IsStreams() {
				c = judge.EncodeCase(p, "", "", in, value.Text{})
			}
			least, verdict, err := leastTime(ctx, t, c)
			if verdict == judge.Accepted && time.Since(began) > growthBudget {
				verdict = judge.TimeLimitExceeded
			}
			if err != nil || verdict != judge.Accepted {
				curve.StoppedBy = verdict
				return curve, err
			}
			point.Time = max(point.Time, least)
		}
		curve.Points = append(curve.Points, point)
	}
	return curve, nil
}

func leastTime(ctx context.Context, t *judge.Trial, c judge.TestCase) (time.Duration, judge.Verdict, error) {
	least, began := time.Duration(math.MaxInt64), time.Now()
	for i := 0; i == 0 || i < mostTimings && time.Since(began) < timingBudget; i++ {
		r, err := t.Call(ctx, c)
		if err != nil || r.Verdict != judge.Accepted {
			return 0, r.Verdict, err
		}
		least = min(least, r.CPU)
	}
	return least, judge.Accepted, nil
}

// WhyNoCurve says why a problem has no growth curve. It is zero for a problem that has one.
func WhyNoCurve(p *problem.Problem) phrase.Text {
	switch {
	case len(p.Growth) > 0:
		return phrase.Text{}
	case hasFixedSize(p.Bounds):
		return phrase.New("there is no curve, because this problem's inputs have a fixed size",
			"本题的输入规模固定，因此没有增长曲线")
	case p.Signature.IsStreams() || !p.HasExactPlan():
		return phrase.New("there is no curve, because this problem has no generator of worst cases at every size",
			"本题没有能生成各种规模最坏情况的生成器，因此没有增长曲线")
	}
	return phrase.New("there is no curve, because even this problem's longest inputs are too short to show a trend",
		"即使是本题最长的输入也太短，看不出增长趋势，因此没有增长曲线")
}

// hasFixedSize is false for plain numbers, since a number is often itself the size.
func hasFixedSize(bounds *constraint.Set) bool {
	if bounds == nil || bounds.Calls != nil {
		return false
	}
	hasLength := false
	for _, param := range bounds.Params {
		for shape := param; shape.Elem != nil; shape = shape.Elem {
			if shape.MinLen() != shape.MaxLen() {
				return false
			}
			hasLength = true
		}
	}
	return hasLength
}
