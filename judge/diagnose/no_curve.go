package diagnose

import (
	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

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
