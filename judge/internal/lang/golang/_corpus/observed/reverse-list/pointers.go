func reverseList(head *ListNode) *ListNode {
	var dummy ListNode
	first := &dummy
	for node := head; node != nil; { // step 2: dummy.Next is head; first is dummy; node.Val = 2 // steps: 4
		node.Next, first.Next, node = first.Next, node, node.Next
	}
	return dummy.Next // step 1: first.Next = {Val=3,Next={Val=2,Next={Val=1,Next=null}}}
}
