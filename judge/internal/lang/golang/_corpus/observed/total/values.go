type cell struct{ row, column int }

type loud struct{ asked int }

func (l *loud) String() string { l.asked++; return "loud" }

type ints []int

func pair() (int, func() error) { return 1, nil } // returns: [1,<func() error>]

func (h *ints) push(n int) {
	*h = append(*h, n)
} // step 1: h = [4]; @function = push

func total(numbers []int) int {
	big, half, letter, yes := int64(1)<<40, 0.5, byte('a'), true
	text := "对\"拍\n"
	var built strings.Builder
	built.WriteString("ab")
	grid := [][]int{{1, 2}, {3, 4}}
	row, many := grid[1], make([]int, 5000)
	self := []any{nil, nil}
	self[0] = self
	groups := map[cell][]int{{1, 2}: {1}}
	var none map[int]int
	var empty []string
	letters := [2]rune{1, 2}
	noisy := &loud{}
	queue := list.New()
	queue.PushBack(3)
	reader := bufio.NewReader(os.Stdin)
	var heap ints
	heap.push(4)
	pair()
	var loop any
	loop = &loop
	fmt.Sprint(big, half, letter, yes, text, len(row), len(many), groups, none, empty, letters, noisy.asked, reader)
	a := 0 // step 1: big = 1099511627776; half = 0.5; letter = 97; yes = true; text = "对\"拍\n"; built = "ab"
	a++ // step 1: grid = [[1,2],[3,4]]; row is grid.1; many = [100 of 5000]; self = [cycle,null]
	a++ // step 1: groups = {{row=1,column=2}:[1]}; none = null; empty = []; letters = [1,2]; noisy = {asked=0}
	return a // step 1: queue = [3]; reader = <bufio.Reader>; heap = [4]; loop = …
}
