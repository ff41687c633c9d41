// A comment before the clause.
package solution

import . "nc_tools"

func Total(numbers []int) (sum int) {
	for _, number := range numbers {
		sum += number
	}
	return sum
}
