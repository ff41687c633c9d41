// expect: solution.go:6:9: undefined: missing
package main
import "fmt"

func total(numbers []int) (sum int) {
	return missing
}
