// Mistake: Samples a reservoir by position, and walks from the head to reach each position.
// 错误：按位置做蓄水池抽样，而每个位置都从表头重新走过去。
type Solution struct{ head *ListNode }

func Constructor(head *ListNode) Solution { return Solution{head} }

func (s *Solution) at(position int) *ListNode {
	node := s.head
	for ; position > 0; position-- {
		node = node.Next
	}
	return node
}

func (s *Solution) GetRandom() int {
	chosen := 0
	for i := 0; s.at(i) != nil; i++ {
		if rand.Intn(i+1) == 0 {
			chosen = s.at(i).Val
		}
	}
	return chosen
}
