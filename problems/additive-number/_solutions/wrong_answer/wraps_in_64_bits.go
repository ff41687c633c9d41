// Mistake: Reads terms of any length into 64 bits, where they wrap round.
// 错误：把任意长度的项读入 64 位整数，导致溢出回绕。
func isAdditiveNumber(num string) bool {
	var search func(rest string, a, b uint64, terms int) bool
	search = func(rest string, a, b uint64, terms int) bool {
		var c uint64
		for i := 0; i < len(rest) && (i == 0 || rest[0] != '0'); i++ {
			c = 10*c + uint64(rest[i]-'0')
			if (terms < 2 || c == a+b) && search(rest[i+1:], b, c, terms+1) {
				return true
			}
		}
		return rest == "" && terms >= 3
	}
	return search(num, 0, 0, 0)
}
