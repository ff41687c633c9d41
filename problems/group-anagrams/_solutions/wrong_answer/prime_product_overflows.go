// Mistake: Keys by a product of primes, which wraps around in 64 bits.
// 错误：用质数的乘积作键，在 64 位整数中会溢出回绕。
func groupAnagrams(strs []string) (groups [][]string) {
	primes := []uint64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101}
	byProduct := map[uint64][]string{}
	for _, word := range strs {
		product := uint64(1)
		for _, letter := range word {
			product *= primes[letter-'a']
		}
		byProduct[product] = append(byProduct[product], word)
	}
	for _, group := range byProduct {
		groups = append(groups, group)
	}
	return groups
}
