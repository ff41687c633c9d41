type Echo struct{}

func Constructor() Echo { return Echo{} }

func (*Echo) EchoInt(value int) int { return value }
func (*Echo) EchoLong(value int64) int64 { return value }
func (*Echo) EchoDouble(value float64) float64 { return value }
func (*Echo) EchoBool(value bool) bool { return value }
func (*Echo) EchoChar(value byte) byte { return value }
func (*Echo) EchoString(value string) string { return value }
func (*Echo) EchoInts(value []int) []int { return value }
func (*Echo) EchoLongs(value []int64) []int64 { return value }
func (*Echo) EchoDoubles(value []float64) []float64 { return value }
func (*Echo) EchoBools(value []bool) []bool { return value }
func (*Echo) EchoChars(value []byte) []byte { return value }
func (*Echo) EchoStrings(value []string) []string { return value }
func (*Echo) EchoGrid(value [][]int) [][]int { return value }
func (*Echo) EchoBoard(value [][]byte) [][]byte { return value }
func (*Echo) EchoCube(value [][][]int) [][][]int { return value }
func (*Echo) EchoIntList(value []int) []int { return value }
func (*Echo) EchoTable(value [][]string) [][]string { return value }
func (*Echo) EchoList(value *ListNode) *ListNode { return value }
func (*Echo) EchoTree(value *TreeNode) *TreeNode { return value }
func (*Echo) EchoLists(value []*ListNode) []*ListNode { return value }

func (*Echo) CodePoints(text string) (points []int) {
	for _, r := range text {
		points = append(points, int(r))
	}
	return points
}

func (e *Echo) Preorder(root *TreeNode) []int {
	if root == nil {
		return nil
	}
	return slices.Concat([]int{root.Val}, e.Preorder(root.Left), e.Preorder(root.Right))
}

func (*Echo) Subtract(a int64, b int) int64 { return a - int64(b) }
