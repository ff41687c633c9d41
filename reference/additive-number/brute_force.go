package additivenumber

import "math/big"

// BruteForce tries every way to split the digits.
func BruteForce(num string) bool { return splits(num, nil) }

// splits tries every length for every term.
func splits(rest string, terms []*big.Int) bool {
	n := len(terms)
	for end := 1; end <= len(rest); end++ {
		term, _ := new(big.Int).SetString(rest[:end], 10)
		fits := n < 2 || new(big.Int).Add(terms[n-2], terms[n-1]).Cmp(term) == 0
		if fits && term.String() == rest[:end] && splits(rest[end:], append(terms, term)) {
			return true
		}
	}
	return rest == "" && n >= 3
}
