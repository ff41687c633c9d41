package shrink

import "slices"

// fewElements is the length up to which every pair of elements is worth trying.
const fewElements = 24

func (s *shrinker) sequences() []*part {
	return s.root.find(func(p *part) bool {
		return p.isSequence() && len(p.children) > p.shape.MinLen() && (p != s.calls() || !s.KeepCalls)
	})
}

// dropElements removes ever shorter runs. Each length is tried on every sequence
// before the next, so that no step is slowed by a huge one that could have gone.
func (s *shrinker) dropElements() {
	longest := 0
	for _, sequence := range s.sequences() {
		longest = max(longest, len(sequence.children))
	}
	for run := longest; run >= 1 && !s.stopped(); run /= 2 {
		for _, sequence := range s.sequences() {
			s.dropRuns(sequence, run)
		}
		if run == 3 {
			run = 4 // So that runs of two, such as a pair of brackets, are not passed over.
		}
	}
}

// dropRuns works from the end, where elements tend to matter least.
func (s *shrinker) dropRuns(sequence *part, run int) {
	if 2*len(sequence.children) <= run {
		return
	}
	for end := len(sequence.children); end > 0 && !s.stopped(); {
		n := min(run, end, len(sequence.children)-sequence.shape.MinLen())
		if n == 0 {
			return
		}
		if s.dropRun(sequence, end-n, end) || run > 2 {
			end -= n
		} else {
			end--
		}
	}
}

// dropRun tries a removal alone, then with what the problem may have tied to that length.
func (s *shrinker) dropRun(sequence *part, from, to int) bool {
	length := len(sequence.children)
	alone := func() []edit { return []edit{dropChildren(sequence, from, to)} }
	if s.try(alone()...) {
		return true
	}
	// Parallel arrays, the rows of a matrix, or both sides of a square one.
	together := alone()
	for _, other := range s.sequences() {
		if other != sequence && len(other.children) == length {
			together = append(together, dropChildren(other, from, to))
		}
	}
	if len(together) > 1 && s.try(slices.Clone(together)...) {
		return true
	}
	// Those with the same declared shape alone, which is to drop a column.
	rows := slices.DeleteFunc(together, func(e edit) bool { return e.target.shape != sequence.shape })
	if len(rows) > 1 && len(rows) < len(together) && s.try(rows...) {
		return true
	}
	// A count or a position, such as k.
	for _, param := range s.params() {
		n, isInteger := param.scalar.(int64)
		if isInteger && n > int64(from) && n <= int64(length) && s.try(append(alone(), setScalar(param, max(n-int64(to-from), param.shape.Min())))...) {
			return true
		}
	}
	return false
}

// dropPairs removes two elements that are apart, where neither can go alone.
func (s *shrinker) dropPairs() {
	for _, sequence := range s.sequences() {
		for j := len(sequence.children) - 1; j > 1 && len(sequence.children) <= fewElements; j-- {
			for i := range j - 1 {
				c := sequence.children
				if s.try(setChildren(sequence, slices.Concat(c[:i], c[i+1:j], c[j+1:]))) {
					return
				}
			}
		}
	}
}

// pruneTrees replaces each subtree with nothing, or with one of its descendants.
func (s *shrinker) pruneTrees() {
	for queue := s.root.find((*part).isTree); len(queue) > 0 && !s.stopped(); queue = queue[1:] {
		parent := queue[0]
		for side := range parent.children {
			replace := func(with *part) bool {
				children := slices.Clone(parent.children)
				children[side] = with
				return s.try(setChildren(parent, children))
			}
			for shrunk := true; shrunk && parent.children[side] != nil; {
				shrunk = replace(nil) || slices.ContainsFunc(heirs(parent.children[side]), replace)
			}
			if node := parent.children[side]; node != nil {
				queue = append(queue, node)
			}
		}
	}
}

// heirs lists a node's children and, first, ever nearer descendants, so that a long chain goes in a few steps.
func heirs(node *part) []*part {
	descendants := node.find(func(p *part) bool { return p != node })
	var chosen []*part
	for i := len(descendants) / 2; i > 1; i /= 2 {
		chosen = append(chosen, descendants[i])
	}
	return append(chosen, descendants[:min(2, len(descendants))]...)
}
