func total(numbers []int) (sum int) {
	time.Sleep(time.Hour)
	return
}
