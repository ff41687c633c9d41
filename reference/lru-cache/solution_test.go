package lrucache_test

import (
	"slices"
	"testing"

	"github.com/duipai-oj/duipai/judge/problem/problemtest"
	"github.com/duipai-oj/duipai/problems"
)

// diary evicts nothing. It writes down every use, and looks back through them.
type diary struct {
	capacity int
	uses     [][2]int
}

func (d *diary) Put(key, value int) { d.uses = append(d.uses, [2]int{key, value}) }

func (d *diary) Get(key int) int {
	usedSince := map[int]bool{}
	for _, use := range slices.Backward(d.uses) {
		if use[0] == key {
			d.Put(key, use[1])
			return use[1]
		}
		if usedSince[use[0]] = true; len(usedSince) == d.capacity {
			break
		}
	}
	return -1
}

func TestHiddenCases(t *testing.T) {
	problemtest.AgreeClass(t, problems.All().Find("lru-cache").Load(), func(capacity int) *diary { return &diary{capacity: capacity} }, 3000)
}
