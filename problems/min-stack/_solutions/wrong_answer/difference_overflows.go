// Mistake: Stores each value's difference from the minimum in 32 bits, where it may not fit.
// 错误：用 32 位整数保存每个值与最小值之差，可能存不下。
type MinStack struct {
	gaps  []int32
	least int32
}

func Constructor() MinStack { return MinStack{} }

func (s *MinStack) Push(val int) {
	if len(s.gaps) == 0 {
		s.least = int32(val)
	}
	s.gaps = append(s.gaps, int32(val)-s.least)
	s.least = min(s.least, int32(val))
}

func (s *MinStack) Pop() {
	s.least -= min(s.gaps[len(s.gaps)-1], 0)
	s.gaps = s.gaps[:len(s.gaps)-1]
}

func (s *MinStack) Top() int { return int(s.least + max(s.gaps[len(s.gaps)-1], 0)) }

func (s *MinStack) GetMin() int { return int(s.least) }
