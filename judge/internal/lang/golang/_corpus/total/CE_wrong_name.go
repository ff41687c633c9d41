// expect: named total
func addUp(numbers []int) int { return 0 }
