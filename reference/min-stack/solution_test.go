package minstack_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	problem "github.com/duipai-oj/duipai/problems/min-stack"
)

// plain searches all its values for the minimum.
type plain struct{ values []int }

func (p *plain) Push(val int) { p.values = append(p.values, val) }
func (p *plain) Pop()         { p.values = p.values[:len(p.values)-1] }
func (p *plain) Top() int     { return p.values[len(p.values)-1] }
func (p *plain) GetMin() int  { return slices.Min(p.values) }

func TestHiddenCases(t *testing.T) {
	problemtest.AgreeClass(t, problem.Problem(), func() *plain { return &plain{} }, 1000)
}

func TestEmptyStackIsNeverAsked(t *testing.T) {
	p := problem.Problem()
	for _, method := range []string{"pop", "top", "getMin"} {
		in, err := p.Parse(`["MinStack","push","pop","` + method + `"]` + "\n[[],[1],[],[]]")
		if err != nil {
			t.Fatal(err)
		}
		if p.Validate(t.Context(), in) == nil {
			t.Errorf("%s is allowed on an empty stack", method)
		}
	}
}
