package minstack_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// plain searches all its values for the minimum.
type plain struct{ values []int }

func (p *plain) Push(val int) { p.values = append(p.values, val) }
func (p *plain) Pop()         { p.values = p.values[:len(p.values)-1] }
func (p *plain) Top() int     { return p.values[len(p.values)-1] }
func (p *plain) GetMin() int  { return slices.Min(p.values) }

func TestHiddenCases(t *testing.T) {
	problemtest.AgreeClass(t, problems.All().Find("min-stack").Load(), func() *plain { return &plain{} }, 1000)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("min-stack").Load(),
		`["MinStack","pop"]`+"\n[[],[]]", `["MinStack","top"]`+"\n[[],[]]", `["MinStack","push","pop","getMin"]`+"\n[[],[1],[],[]]")
}
