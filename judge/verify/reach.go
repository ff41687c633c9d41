package verify

import (
	"github.com/duipai-oj/duipai/judge/constraint"
	"github.com/duipai-oj/duipai/judge/problem"
)

// reachSection lists the declared bounds that no test attains.
func reachSection(p *problem.Problem, reach *constraint.Reach) Section {
	s := newSection("Bounds", "数据范围")
	for _, bound := range reach.Missed() {
		s.fault("no test has %s", "没有测试达到 %s", bound)
	}
	if !p.HasExactPlan() {
		// With no generator that knows all the rules, the tests are whatever their author chose.
		s.Notes, s.Faults = s.Faults, nil
	}
	return s
}
