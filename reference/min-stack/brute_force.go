package minstack

import "slices"

// plain searches all its values for the minimum.
type plain struct{ values []int }

func (p *plain) Push(val int) { p.values = append(p.values, val) }
func (p *plain) Pop()         { p.values = p.values[:len(p.values)-1] }
func (p *plain) Top() int     { return p.values[len(p.values)-1] }
func (p *plain) GetMin() int  { return slices.Min(p.values) }

// BruteForce makes a plain stack.
func BruteForce() *plain { return &plain{} }
