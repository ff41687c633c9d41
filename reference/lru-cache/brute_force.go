package lrucache

import "slices"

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
		usedSince[use[0]] = true
		if len(usedSince) == d.capacity {
			break
		}
	}
	return -1
}

// BruteForce keeps a diary.
func BruteForce(capacity int) *diary { return &diary{capacity: capacity} }
