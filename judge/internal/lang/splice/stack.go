package splice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A function's branches share one frame, so a large local array in any of them could overflow the stack for all.

// Array is a local array, with the text of its bounds.
type Array struct {
	Start  int
	Bounds string
}

// smallArray is the most elements that may be repeated in every branch, even of a recursive function.
const smallArray = 20_000

var boundWord = regexp.MustCompile(`\w+`)

// AlwaysConstant is for Array.IsLarge, in a language whose arrays have no other sizes.
func AlwaysConstant(string) bool { return true }

// IsLarge takes the name of a constant for a large number. Any other name is of a size that is chosen at run time.
func (a Array) IsLarge(isConstant func(name string) bool) bool {
	elements := 1.0
	for _, word := range boundWord.FindAllString(a.Bounds, -1) {
		number, err := strconv.ParseFloat(word, 64)
		switch {
		case err == nil:
			elements *= max(1, number)
		case word[0] <= '9' || isConstant(word):
			return true
		}
	}
	return elements > smallArray || strings.Contains(a.Bounds, "<<")
}

// burdens reports whether a source's branch would add a large array to its function's frame.
func (d Dialect) burdens(originals []Array, source string, branch span) bool {
	return slices.ContainsFunc(d.LargeArrays(source), func(a Array) bool {
		isAsOriginal := slices.ContainsFunc(originals, func(other Array) bool { return other.Bounds == a.Bounds })
		isOverlaid := d.OverlaysArrays && isAsOriginal
		return branch.start <= a.Start && a.Start < branch.end && !isOverlaid
	})
}
