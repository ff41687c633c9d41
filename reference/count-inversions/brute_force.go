package inversions

import (
	"strconv"
	"strings"
)

// BruteForce compares every pair.
func BruteForce(input string) string {
	var a []int
	count := 0
	for _, token := range strings.Fields(input)[1:] {
		later, _ := strconv.Atoi(token) // The input is valid.
		for _, earlier := range a {
			if earlier > later {
				count++
			}
		}
		a = append(a, later)
	}
	return strconv.Itoa(count)
}
