package leetcodebank_test

import (
	"testing"

	reference "github.com/duipai-oj/duipai/reference/calculate-money-in-leetcode-bank"
)

func TestEveryDay(t *testing.T) {
	var deposits []int
	total := 0
	for day := range 1000 {
		switch {
		case day == 0:
			deposits = append(deposits, 1)
		case day%7 == 0:
			deposits = append(deposits, deposits[day-7]+1)
		default:
			deposits = append(deposits, deposits[day-1]+1)
		}
		total += deposits[day]
		if got := reference.TotalMoney(day + 1); got != total {
			t.Fatalf("day %d gives %d, want %d", day+1, got, total)
		}
	}
}
