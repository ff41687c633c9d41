// Mistake: Cuts the whole string in every way before it checks any sum.
// 错误：先枚举整个字符串的所有切分方式，之后才检查求和。
func isAdditiveNumber(num string) bool {
	var search func(rest string, terms []int) bool
	search = func(rest string, terms []int) bool {
		term := 0
		for i := 0; i < min(len(rest), 17) && (i == 0 || rest[0] != '0'); i++ {
			term = 10*term + int(rest[i]-'0')
			if search(rest[i+1:], append(terms, term)) {
				return true
			}
		}
		if rest != "" {
			return false
		}
		for i := 2; i < len(terms); i++ {
			if terms[i] != terms[i-1]+terms[i-2] {
				return false
			}
		}
		return len(terms) >= 3
	}
	return search(num, make([]int, 0, len(num)))
}
