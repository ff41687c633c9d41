package editdistance

// BruteForce tries every edit of the first letters, also where they match.
func BruteForce(word1, word2 string) int {
	known := make([]int, (len(word1)+1)*(len(word2)+1))
	var distance func(a, b string) int
	distance = func(a, b string) int {
		if a == "" || b == "" {
			return len(a) + len(b)
		}
		best := &known[len(a)*(len(word2)+1)+len(b)]
		if *best == 0 {
			*best = 1 + min(distance(a[1:], b), distance(a, b[1:]))
			if rest := distance(a[1:], b[1:]); a[0] == b[0] {
				*best = min(*best, rest)
			} else {
				*best = min(*best, rest+1)
			}
		}
		return *best
	}
	return distance(word1, word2)
}
