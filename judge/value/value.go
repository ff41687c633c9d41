package value

// Value holds data of some Type:
//
//	int, long       int64
//	double          float64
//	bool            bool
//	char, string    string (a char is one ASCII character)
//	array, list     []Value
//	tree            []Value in level order, nil for an absent child, no trailing nil
//	text            Text
//	void            nil
//
// The answer of a class is a []Value: nil for the constructor, then each call's result.
// Values are shared freely, so nothing changes one after it is made.
type Value = any

// Input is one test input.
type Input struct {
	// Args are the arguments of the function, or of a class's constructor.
	Args []Value
	// Calls follow the constructor of a class.
	Calls []Call
}

// Call is one call of a method.
type Call struct {
	Method string
	Args   []Value
}

// ListNode is a linked list as reference solutions see it.
type ListNode struct {
	Val  int
	Next *ListNode
}

// TreeNode is a binary tree as reference solutions see it.
type TreeNode struct {
	Val         int
	Left, Right *TreeNode
}

// NewList links the values in order.
func NewList(values []int) *ListNode {
	var head *ListNode
	for i := len(values) - 1; i >= 0; i-- {
		head = &ListNode{Val: values[i], Next: head}
	}
	return head
}

// Values returns the values from this node to the end. The node may be nil.
func (n *ListNode) Values() []int {
	var values []int
	for ; n != nil; n = n.Next {
		values = append(values, n.Val)
	}
	return values
}

// NewTree builds the tree that a level-order Value describes.
func NewTree(levelOrder []Value) *TreeNode {
	var root *TreeNode
	open := []**TreeNode{&root}
	for i, slot := range levelOrder {
		if val, present := slot.(int64); present {
			node := &TreeNode{Val: int(val)}
			*open[i] = node
			open = append(open, &node.Left, &node.Right)
		}
	}
	return root
}

// LevelOrder returns the tree as a Value. The node may be nil.
func (n *TreeNode) LevelOrder() []Value {
	slots := []Value{}
	for queue := []*TreeNode{n}; len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; node == nil {
			slots = append(slots, nil)
		} else {
			slots = append(slots, int64(node.Val))
			queue = append(queue, node.Left, node.Right)
		}
	}
	return trimAbsent(slots)
}

func trimAbsent(slots []Value) []Value {
	for len(slots) > 0 && slots[len(slots)-1] == nil {
		slots = slots[:len(slots)-1]
	}
	return slots
}
