package shrink

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/constraint"
)

// strangeness orders characters as people would choose them: "abba" is easier to follow than ".  .".
func strangeness(r rune) int {
	switch {
	case 'a' <= r && r <= 'z':
		return int(r - 'a')
	case 'A' <= r && r <= 'Z':
		return 30 + int(r-'A')
	case '0' <= r && r <= '9':
		return 60 + int(r-'0')
	case unicode.IsSpace(r), r == '"', r == '\\':
		return 300 + int(r) // These cannot be seen, or must be escaped.
	default:
		return 70 + int(r)
	}
}

func byStrangeness(a, b rune) int { return cmp.Compare(strangeness(a), strangeness(b)) }

// standIns are the characters worth trying in another's place: the plainest, and the first of each other sort.
func standIns(alphabet string) []rune {
	const plainest = 10
	var letters []rune
	for i, letter := range slices.SortedFunc(slices.Values([]rune(alphabet)), byStrangeness) {
		if i < plainest || strings.ContainsRune("AB01!", letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

func hasBoard(bounds *constraint.Set) bool {
	isBoard := func(param *constraint.Shape) bool { return param.Leaf().IsCell() }
	return bounds != nil && slices.ContainsFunc(bounds.Params, isBoard)
}
