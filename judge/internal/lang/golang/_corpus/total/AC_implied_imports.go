func total(numbers []int) (sum int) {
	sort.Ints(numbers)
	_, _ = heap.Init, list.New()
	for _, number := range numbers {
		sum += number
	}
	return sum + rand.Intn(1) + bits.Len(0) + big.NewInt(0).Sign() + strings.Count(strconv.Itoa(math.MaxInt8), "x")
}
