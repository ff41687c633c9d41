// Package signaldelay is the reference solution of network-delay-time.
package signaldelay

import (
	"math"
	"slices"
)

// NetworkDelayTime returns the greatest distance from node k, or -1 if some node is out of reach.
func NetworkDelayTime(times [][]int, n, k int) int {
	const never = math.MaxInt32
	arrival := slices.Repeat([]int{never}, n)
	arrival[k-1] = 0
	for improved := true; improved; {
		improved = false
		for _, link := range times {
			if from, to, delay := link[0]-1, link[1]-1, link[2]; delay < arrival[to]-arrival[from] {
				arrival[to], improved = arrival[from]+delay, true
			}
		}
	}
	if last := slices.Max(arrival); last < never {
		return last
	}
	return -1
}
