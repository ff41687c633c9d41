type heap struct{ Ints int }
type TreeNode string

var math struct{ zero int }
var len, input, reply, duipai int

func max(n int) int { return n }

func total(numbers []int) (sum int) {
	sort := heap{}
	for _, number := range numbers {
		sum += number
	}
	return max(sum) + sort.Ints + math.zero
}
