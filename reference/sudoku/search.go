package sudoku

// The search sees a board as an exact cover. Each cell needs one digit, and each unit needs
// each digit once; a placement meets four of those needs.
const needCount = Cells + int(unitCount)*Side

func needOf(unit Unit, digit uint8) int { return Cells + int(unit)*Side + int(digit) - 1 }

// option returns the ith of the nine placements that could meet a need.
func option(need, i int) Placement {
	if need < Cells {
		return Placement{need, uint8(i + 1)}
	}
	need -= Cells
	return Placement{unitCells[need/Side][i], uint8(need%Side + 1)}
}

// cover is a node of the search. A filled cell keeps its digit as its one candidate.
type cover struct {
	position
	// options counts the placements that are left for each need.
	options [needCount]uint8
}

type search struct {
	limit, count int
	first        Board
	// failures counts how often each need was left with no option. Branching where that happens
	// keeps a contradiction in one corner from being found anew under every filling of the rest.
	failures [needCount]int
	// forced holds needs that have come down to one option.
	forced []int
	nodes  int
}

// Solve counts the solutions up to limit, and returns the first that it found.
func (b Board) Solve(limit int) (solution Board, count int) {
	s := b.search(limit)
	return s.first, s.count
}

func (b Board) search(limit int) *search {
	s := &search{limit: limit, forced: make([]int, 0, needCount)}
	if !b.Valid() {
		return s
	}
	c := cover{position: newPosition(b)}
	for cell, given := range b {
		c.candidates[cell] |= only(given) & allDigits
		for digit := range c.candidates[cell].all() {
			for _, need := range needsMet(cell, digit) {
				c.options[need]++
			}
		}
	}
	for need, options := range &c.options {
		if options == 0 {
			return s
		}
		if options == 1 {
			s.forced = append(s.forced, need)
		}
	}
	s.explore(&c)
	return s
}

func needsMet(cell int, digit uint8) [4]int {
	units := &cellUnits[cell]
	return [4]int{cell, needOf(units[Row], digit), needOf(units[Column], digit), needOf(units[Box], digit)}
}

// explore tries one option of the most troubled need, then goes on without that option.
func (s *search) explore(c *cover) {
	for s.count < s.limit && s.propagate(c) {
		s.nodes++
		need, open := s.choose(c)
		if !open {
			if s.count++; s.count == 1 {
				s.first = c.board
			}
			return
		}
		guess, next := c.firstOption(need), *c
		if s.assign(&next, guess) {
			s.explore(&next)
		}
		s.forced = s.forced[:0]
		if !s.remove(c, guess.Cell, guess.Digit) {
			return
		}
	}
}

func (s *search) choose(c *cover) (best int, open bool) {
	for need, options := range &c.options {
		if options > 1 && (!open || int(options)*(1+s.failures[best]) < int(c.options[best])*(1+s.failures[need])) {
			best, open = need, true
		}
	}
	return best, open
}

func (c *cover) firstOption(need int) Placement {
	for i := 0; ; i++ {
		if o := option(need, i); c.candidates[o.Cell].has(o.Digit) {
			return o
		}
	}
}

// propagate, assign and remove report false when they leave a need with no option.
func (s *search) propagate(c *cover) bool {
	for len(s.forced) > 0 {
		last := len(s.forced) - 1
		o := c.firstOption(s.forced[last])
		if s.forced = s.forced[:last]; c.board[o.Cell] == 0 && !s.assign(c, o) {
			return false
		}
	}
	return true
}

func (s *search) assign(c *cover, o Placement) bool {
	c.board[o.Cell] = o.Digit
	for other := range (c.candidates[o.Cell] &^ only(o.Digit)).all() {
		if !s.remove(c, o.Cell, other) {
			return false
		}
	}
	for _, peer := range &peers[o.Cell] {
		if c.candidates[peer].has(o.Digit) && !s.remove(c, peer, o.Digit) {
			return false
		}
	}
	return true
}

func (s *search) remove(c *cover, cell int, digit uint8) bool {
	c.strike(cell, only(digit))
	for _, need := range needsMet(cell, digit) {
		switch c.options[need]--; c.options[need] {
		case 0:
			s.failures[need]++
			return false
		case 1:
			s.forced = append(s.forced, need)
		}
	}
	return true
}
