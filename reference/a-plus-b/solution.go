// Package aplusb is the reference solution of a-plus-b.
package aplusb

// Sum cannot overflow within the problem's bounds: 2 × 10^18 is below 2^63.
func Sum(a, b int64) int64 { return a + b }
