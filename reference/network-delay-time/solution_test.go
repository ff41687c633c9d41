package signaldelay_test

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// bruteForce runs a clock, and delivers the signals that are due at each tick.
func bruteForce(times [][]int, n, k int) int {
	due, reached := map[int][]int{0: {k}}, map[int]bool{}
	for now := 0; len(due) > 0; now++ {
		for i := 0; i < len(due[now]); i++ {
			node := due[now][i]
			if reached[node] {
				continue
			}
			if reached[node] = true; len(reached) == n {
				return now
			}
			for _, link := range times {
				if link[0] == node {
					due[now+link[2]] = append(due[now+link[2]], link[1])
				}
			}
		}
		delete(due, now)
	}
	return -1
}

func TestHiddenCases(t *testing.T) {
	problemtest.Agree(t, problems.All().Find("network-delay-time").Load(), bruteForce, 1<<20)
}

func TestRules(t *testing.T) {
	problemtest.Refuse(t, problems.All().Find("network-delay-time").Load(),
		"[[1,2,1]]\n2\n3", "[[1,1,1]]\n2\n1", "[[0,1,1]]\n2\n1", "[[1,3,1]]\n2\n1", "[[1,2,1],[1,2,2]]\n2\n1")
}
