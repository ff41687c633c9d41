// expect: func total(numbers []int) int
func total(words []string) int { return 0 }
