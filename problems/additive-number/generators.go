package additivenumber

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/problem"
)

// term returns a number with the given count of digits, often rich in carries or in zeros.
func term(r *gen.Rand, length int) string {
	if length == 1 {
		return r.Text(1, digits)
	}
	return r.Text(1, digits[1:]) + r.Text(length-1, gen.Pick(r, digits, digits, "9998", "0001"))
}

func sum(a, b string) string {
	x, _ := new(big.Int).SetString(a, 10)
	y, _ := new(big.Int).SetString(b, 10)
	return x.Add(x, y).String()
}

// extend returns the sequence that starts with a and b, as far as it fits in room digits.
func extend(a, b string, room int) []string {
	terms := []string{a, b}
	for room -= len(a) + len(b); ; {
		a, b = b, sum(a, b)
		if room -= len(b); room < 0 {
			return terms
		}
		terms = append(terms, b)
	}
}

// shortStart returns a sequence of at most size digits, with as many terms as fit.
func shortStart(r *gen.Rand, size int) []string {
	room := gen.Clamp(size, 3, maxLength)
	for {
		longest := r.Between(1, max(1, room/4))
		if terms := extend(term(r, r.Between(1, longest)), term(r, r.Between(1, longest)), room); len(terms) >= 3 {
			return terms
		}
	}
}

// longStart returns three terms that fill size digits, often two very long and one short.
func longStart(r *gen.Rand, size int) []string {
	room := gen.Clamp(size, 3, maxLength)
	for {
		long := gen.Pick(r, (room-1)/2, r.Between((room+2)/3, max((room+2)/3, (room-1)/2)))
		pair := gen.Shuffled(r, []string{term(r, long), term(r, max(1, room-2*long))})
		if terms := extend(pair[0], pair[1], room); len(terms) >= 3 {
			return terms
		}
		room = max(3, room-r.IntN(2))
	}
}

func anyStart(r *gen.Rand, size int) []string { return gen.Pick(r, shortStart, longStart)(r, size) }

func joined(terms []string) problem.Args { return problem.Args{strings.Join(terms, "")} }

func manyTerms(r *gen.Rand, size int) problem.Args { return joined(shortStart(r, size)) }

func threeTerms(r *gen.Rand, size int) problem.Args { return joined(longStart(r, size)) }

// falseStart is additive, but its first digits also read as three shorter terms that add up and lead nowhere.
func falseStart(r *gen.Rand, size int) problem.Args {
	room := gen.Clamp(size, 7, maxLength)
	for {
		decoy := longStart(r, r.Between(3, room/2))
		a, b := strings.Join(decoy, ""), term(r, 1)
		if r.Chance(0.5) {
			a, b = decoy[0], strings.Join(decoy[1:], "")+b
		}
		if terms := extend(a, b, room); len(terms) >= 3 && a[0] != '0' && b[0] != '0' {
			return joined(terms)
		}
	}
}

func wrongDigit(r *gen.Rand, size int) problem.Args {
	num := []byte(strings.Join(anyStart(r, size), ""))
	i := r.IntN(len(num))
	num[i] = digits[(int(num[i]-'0')+r.Between(1, 9))%10]
	return problem.Args{string(num)}
}

// wrongEnding is right until its last digit, which is off by one, missing or spare.
func wrongEnding(r *gen.Rand, size int) problem.Args {
	num := strings.Join(anyStart(r, size), "")
	last := len(num) - 1
	endings := []string{num[:last] + string(num[last]^1), num[:last]}
	if len(num) < maxLength {
		endings = append(endings, num+r.Text(1, "01"))
	}
	return problem.Args{gen.Pick(r, endings...)}
}

func leadingZero(r *gen.Rand, size int) problem.Args {
	terms := anyStart(r, min(size, maxLength)-1)
	return joined(slices.Insert(terms, gen.Pick(r, 0, 1, 2, len(terms)-1), "0"))
}

// wrapsRound adds up only modulo a number at which integers overflow, or by which they are often reduced.
func wrapsRound(r *gen.Rand, size int) problem.Args {
	modulus := gen.Pick(r, "18446744073709551616", "18446744073709551616", "4294967296", "1000000007")
	room := min(size, maxLength) - len(modulus)
	if room < 3 {
		modulus, room = strconv.Itoa(1<<8), min(size, maxLength)-3
	}
	terms := shortStart(r, room)
	i := gen.Pick(r, 0, 1, len(terms)-1, len(terms)-1)
	terms[i] = sum(terms[i], modulus)
	return joined(terms)
}

func smallDigits(r *gen.Rand, size int) problem.Args {
	return problem.Args{r.Text(min(size, maxLength), gen.Pick(r, "01", "012", "1123"))}
}
