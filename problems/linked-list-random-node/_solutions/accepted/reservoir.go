// The i-th node replaces the choice with probability 1/i.
type Solution struct{ head *ListNode }

func Constructor(head *ListNode) Solution { return Solution{head} }

func (s *Solution) GetRandom() int {
	count, choice := 0, 0
	for node := s.head; node != nil; node = node.Next {
		count++
		if rand.Intn(count) == 0 {
			choice = node.Val
		}
	}
	return choice
}
