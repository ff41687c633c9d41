package pokerstraight

import "slices"

// BruteForce tries each straight, counting the ranks that jokers must supply.
func BruteForce(numbers []int) bool {
	for lowest := 1; lowest <= 9; lowest++ {
		supplied := 0
		for i, card := range numbers {
			if card == 0 {
				supplied++
			}
			if slices.Contains(numbers, lowest+i) {
				supplied++
			}
		}
		if supplied == 5 {
			return true
		}
	}
	return false
}
