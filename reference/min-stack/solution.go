// Package minstack is the reference solution of min-stack.
package minstack

// MinStack is a stack that knows its least value.
type MinStack struct{ entries []entry }

// entry holds a value, and the least of it and those beneath it.
type entry struct{ val, least int }

// New returns an empty stack.
func New() *MinStack { return &MinStack{} }

// Push puts val on top.
func (s *MinStack) Push(val int) {
	least := val
	if len(s.entries) > 0 {
		least = min(val, s.GetMin())
	}
	s.entries = append(s.entries, entry{val, least})
}

// Pop removes the top value.
func (s *MinStack) Pop() { s.entries = s.entries[:len(s.entries)-1] }

// Top returns the top value.
func (s *MinStack) Top() int { return s.entries[len(s.entries)-1].val }

// GetMin returns the least value.
func (s *MinStack) GetMin() int { return s.entries[len(s.entries)-1].least }
