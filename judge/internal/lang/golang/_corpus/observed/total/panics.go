type ints struct{ sort.IntSlice }

func (h *ints) Push(any) {}
func (h *ints) Pop() any { return 0 }
func (h *ints) Swap(i, j int) { h.IntSlice[i], h.IntSlice[j] = h.IntSlice[j], h.IntSlice[i] }
func depth(n int) int {
	return len(strconv.Itoa(n)) + depth(n)
}

func total(numbers []int) int {
	n, text, node, least := 6, "abc", &ListNode{}, ints{}
	dp := make([]int, n)
	var seen map[int]int
	var stack []int
	var none *ListNode
	var pointer *int
	var walk, visit func(int) int
	walk = func(i int) int { return walk(i+1) + 1 }
	switch numbers[0] {
	case 1: return dp[n] // finding for [1]: exception | reads `dp[6]`, but `dp` has 6 elements, 0 to 5 | 读取了 `dp[6]`
	case 2: dp[n] = len(make([][]int, n)) // finding for [2]: exception | writes `dp[6]` | 写入了
	case 3: return dp[n-7] // finding for [3]: exception | index -1 of `dp`, but indices start at 0 | 从 0 开始
	case 4: return dp[n] + numbers[n] // finding for [4]: exception | index 6 of `dp` or `numbers` | 下标 6
	case 5: return seen[dp[n]] // finding for [5]: exception | reads `dp[6]` | 读取了
	case 6: return int(text[n]) // finding for [6]: exception | `text` has 3 elements | `text[6]`
	case 7: return len(text[2:n]) // finding for [7]: exception | range `[:6]` of `text` | 长度是 3
	case 8: return len(dp[n:dp[0]]) // finding for [8]: exception | range `[6:0]` of `dp` | 区间
	case 9: return stack[len(stack)-1] // finding for [9]: exception | `stack`, which is empty | 空的
	case 10: return heap.Pop(&least).(int) // finding for [10]: exception | `least`, which is empty | 空的
	case 11: return none.Val // finding for [11]: exception | uses `none`, which is `nil` | `none`
	case 12: return node.Next.Val // finding for [12]: exception | `node` and `node.Next`, and one of them | 其中之一
	case 13: return node.Val + *pointer // finding for [13]: exception | a value that is `nil` | 某个值
	case 14: return visit(n) // finding for [14]: exception | uses `visit`, which is `nil` | `visit`
	case 15: seen[dp[0]]++ // finding for [15]: exception | the map `seen`, which is still `nil` | `make`
	case 16: return n / 2 % len(stack) // finding for [16]: exception | divides by `len(stack)` | 除以了
	case 17: return len(make([]int, -n)) // finding for [17]: exception | length is negative | 负数
	case 18: return any(node).(int) // finding for [18]: exception | as `int`, but it is `*ListNode` | 当作
	case 19: return <-make(chan int) // finding for [19]: exception | waits forever | 永远等待
	case 20: return len(strings.Repeat(text, -n)) // finding for [20]: exception | negative Repeat count | Repeat
	case 21: panic("why") // finding for [21]: exception | `panic: why` | why
	case 22: return depth(n) // finding for [22]: exception 7 | `depth` calls itself | 递归
	case 23: return walk(n) // finding for [23]: exception 18 | `walk` calls itself | 递归
	}
	return -1
}
