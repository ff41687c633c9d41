package similarity

import (
	"cmp"
	"maps"
	"slices"
)

const (
	// leastEvidence is the weight of fingerprints below which a solution could well be written twice by chance.
	leastEvidence = 50
	// LeastScore is the least for which a pair is listed.
	LeastScore = 0.5
	// ClosestKept bounds the pairs listed for each solution, so that one large ring does not bury the rest.
	ClosestKept = 3
)

// corpus is a class's solutions to one problem, indexed by their fingerprints.
type corpus struct {
	documents []document
	// distinct lists each document's fingerprints once, and evidence sums their weights.
	distinct [][]uint64
	evidence []float64
	holders  map[uint64][]int32
	weights  map[uint64]float64
}

func newCorpus(documents []document) corpus {
	c := corpus{documents: documents, evidence: make([]float64, len(documents)), holders: map[uint64][]int32{}, weights: map[uint64]float64{}}
	writers := map[string]int{}
	for i, d := range documents {
		writers[d.language]++
		c.distinct = append(c.distinct, slices.Compact(slices.Sorted(slices.Values(d.grams))))
		for _, gram := range c.distinct[i] {
			c.holders[gram] = append(c.holders[gram], int32(i))
		}
	}
	for gram, holders := range c.holders {
		// An idiom is common among those who write its language, however few of the class they are.
		among := 0
		for _, i := range holders {
			among = max(among, writers[documents[i].language])
		}
		c.weights[gram] = weight(len(holders), among)
	}
	for i, grams := range c.distinct {
		for _, gram := range grams {
			c.evidence[i] += c.weights[gram]
		}
	}
	return c
}

// weight falls from 1, for what a tenth of the solutions share, to 0 for what half do. In a small class
// the bounds are 4 and 7 solutions, since a few who copy could be most of it.
func weight(holders, among int) float64 {
	rare, common := max(4, float64(among)/10), max(7, float64(among)/2)
	return min(1, max(0, (common-float64(holders))/(common-rare)))
}

// doubt says why nothing can be told of a solution, or is empty.
func (c corpus) doubt(i int) Doubt {
	switch {
	case len(c.distinct[i]) < leastEvidence:
		return TooShort
	case c.evidence[i] < leastEvidence:
		return TooCommon
	}
	return ""
}

// scores gives, for each document, the share of the lesser one's evidence that it has in common with document i.
// Taking the lesser means that padding a copy hides nothing.
func (c corpus) scores(i int) []float64 {
	shared := make([]float64, len(c.documents))
	for _, gram := range c.distinct[i] {
		if w := c.weights[gram]; w > 0 {
			for _, j := range c.holders[gram] {
				shared[j] += w
			}
		}
	}
	for j := range shared {
		if shared[j] > 0 {
			shared[j] = min(1, shared[j]/min(c.evidence[i], c.evidence[j]))
		}
	}
	return shared
}

type link struct {
	left, right int
	score       float64
}

func closestFirst(a, b link) int {
	return cmp.Or(cmp.Compare(b.score, a.score), a.left-b.left, a.right-b.right)
}

// links lists the pairs worth a look.
func (c corpus) links() []link {
	kept := map[link]bool{}
	for i := range c.documents {
		if c.doubt(i) != "" {
			continue
		}
		var near []link
		for j, score := range c.scores(i) {
			if j != i && score >= LeastScore && c.doubt(j) == "" {
				near = append(near, link{min(i, j), max(i, j), score})
			}
		}
		slices.SortFunc(near, closestFirst)
		for _, l := range near[:min(len(near), ClosestKept)] {
			kept[l] = true
		}
	}
	return slices.SortedFunc(maps.Keys(kept), closestFirst)
}
