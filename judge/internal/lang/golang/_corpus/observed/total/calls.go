// input: [2,1]
func attempt[T any](value T) (failed bool) {
	defer func() { failed = recover() != nil }()
	panic(value) // step 1: value = 1; failed = false; @depth = 2; @caller = 20 // returns: true
}

func total(numbers []int) int {
	sum, unseen := 0, 1
	var add func(int)
	add = func(i int) {
		if i < len(numbers) { // step 3: @function = add; @depth = 4; sum = 3; i = 2; no unseen; no add
			sum += numbers[i]
			add(i + 1)
		}
	}
	add(0)
	done := make(chan int)
	go func() { done <- 1 }() // step last: @depth = 1
	select { case unseen = <-done: }
	if attempt(unseen) {
		return numbers[sum] // step 1: @depth = 1; @function = total // covered // returns
	}
	return 0 // not covered
}
