// Package additivenumber is the reference solution of additive-number.
package additivenumber

import (
	"slices"
	"strings"
)

// IsAdditiveNumber reports whether num splits into three or more terms, each after the second being the sum of the two before.
func IsAdditiveNumber(num string) bool {
	for i := 1; i < len(num); i++ {
		for j := i + 1; j < len(num); j++ {
			if isTerm(num[:i]) && isTerm(num[i:j]) && continues(num[:i], num[i:j], num[j:]) {
				return true
			}
		}
	}
	return false
}

func isTerm(digits string) bool { return digits == "0" || digits[0] != '0' }

func continues(a, b, rest string) bool {
	for rest != "" {
		a, b = b, add(a, b)
		var found bool
		if rest, found = strings.CutPrefix(rest, b); !found {
			return false
		}
	}
	return true
}

func add(a, b string) string {
	var sum []byte
	var carry byte
	for place := 1; place <= max(len(a), len(b)) || carry > 0; place++ {
		carry += digit(a, place) + digit(b, place)
		sum = append(sum, '0'+carry%10)
		carry /= 10
	}
	slices.Reverse(sum)
	return string(sum)
}

// digit counts places from 1 at the right.
func digit(number string, place int) byte {
	if place > len(number) {
		return 0
	}
	return number[len(number)-place] - '0'
}
