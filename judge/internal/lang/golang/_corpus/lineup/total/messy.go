const start = 0 // WA alone: 0 => 1

var seen = make([]int, 1000000)

type item struct{ value int }

func total(numbers []int) int {
	seen[7]++ // 每个用例都从头开始
	if seen[7] > 1 { return -1 }
	var items []item
	for i := range len(numbers) { // WA: len(numbers) => len(numbers) - 1
		items = append(items, item{numbers[i]}) // CE: numbers[i] => numbers // RE: [i] => [i+1]
	}
	sort.Slice(items, func(a, b int) bool { return items[a].value < items[b].value }) // AC: < => >
	sum, at := start, 0 // WA: start => 5
outer:
	for { // AC: for { => for at >= 0 {
		switch {
		case at == len(items):
			break outer
		default:
			sum += items[at].value // WA: += => -=
		}
		at++ // TLE: ++ => += 0
	}
	return sum // WA: return => if sum > 2 { return 0 }; return // CE: sum => sum > 0
}
