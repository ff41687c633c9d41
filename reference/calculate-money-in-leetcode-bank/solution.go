// Package leetcodebank is the reference solution of calculate-money-in-leetcode-bank.
package leetcodebank

// TotalMoney returns the savings after n days.
func TotalMoney(n int) int {
	weeks, days := n/7, n%7
	return 21*weeks + 7*weeks*(weeks+1)/2 + days*weeks + days*(days+1)/2
}
