// No term of 35 digits in all can have more than 17, so 64 bits hold every sum.
func isAdditiveNumber(num string) bool {
	for i := 1; i <= 17; i++ {
		for j := i + 1; j < len(num) && j-i <= 17; j++ {
			a, _ := strconv.Atoi(num[:i])
			b, _ := strconv.Atoi(num[i:j])
			written := strconv.Itoa(a) + strconv.Itoa(b)
			if written != num[:j] {
				continue
			}
			for len(written) < len(num) {
				a, b = b, a+b
				written += strconv.Itoa(b)
			}
			if written == num {
				return true
			}
		}
	}
	return false
}
