package sudoku

import "slices"

// Explanation is the reasoning behind one placement.
type Explanation struct {
	Placement
	// Technique is the hardest that it takes.
	Technique Technique
	// Steps are the blocks and pairs that it rests on, in order, and last the single that places the digit.
	Steps []Step
}

// Step is one use of a technique.
type Step struct {
	Technique Technique
	// Unit is where to look, except for a naked single. Line is where a block points.
	Unit, Line Unit
	// Digits can go only in Cells: one digit in one cell or in a block, or two digits in a pair.
	Digits []uint8
	Cells  []int
	// Reasons rule out the unit's other empty cells, or a naked single's other digits.
	Reasons []Reason
}

// Reason says why a digit cannot go in some cells.
type Reason struct {
	Digit  uint8
	Struck []int
	// Sources is one cell that holds the digit, or the cells of an earlier step's block or pair.
	Sources []int
}

// method is some techniques that strike, to be repeated until one of some singles appears.
type method struct {
	hardest          Technique
	strikes, singles []Technique
}

var methods = []method{
	{BoxSingle, nil, []Technique{BoxSingle}},
	{LineSingle, nil, []Technique{LineSingle}},
	{Pointing, []Technique{Pointing}, []Technique{BoxSingle, LineSingle}},
	{NakedSingle, []Technique{Pointing}, []Technique{NakedSingle}},
	{HiddenPair, []Technique{Pointing, HiddenPair}, []Technique{BoxSingle, LineSingle, NakedSingle}},
}

// Explain finds a placement by the easiest technique that gives one, on a board that has a
// solution. Following it again and again fills every board whose grade is not 0.
func (b Board) Explain() (e Explanation, found bool) {
	start := newPosition(b)
	for _, m := range methods {
		for _, chain := range start.chains(m) {
			if steps := start.narrate(chain); !found || effort(steps) < effort(e.Steps) {
				e, found = Explanation{chain[len(chain)-1].placement(), m.hardest, steps}, true
			}
		}
		if found {
			break
		}
	}
	return e, found
}

// effort prefers few steps, and then few digits to look at.
func effort(steps []Step) (total int) {
	for _, step := range steps {
		total += Cells + len(step.Reasons)
	}
	return total
}

// chains returns the singles of the first round that has any, each after the strikes that it needs.
func (p *position) chains(m method) (chains [][]finding) {
	var strikes []finding
	for now := *p; ; {
		for _, single := range now.findAll(m.singles) {
			chains = append(chains, p.prune(append(slices.Clone(strikes), single)))
		}
		if len(chains) > 0 {
			return chains
		}
		known := len(strikes)
		for _, f := range now.findAll(m.strikes) {
			// One that strikes nothing new is kept too, as it may make for a shorter chain.
			if now.apply(f); !slices.Contains(strikes, f) {
				strikes = append(strikes, f)
			}
		}
		if len(strikes) == known {
			return nil
		}
	}
}

func (p *position) findAll(techniques []Technique) (found []finding) {
	for _, t := range techniques {
		found = p.find(t, found)
	}
	return found
}

// prune drops each strike that the rest of the chain can do without.
func (p *position) prune(chain []finding) []finding {
	for i := len(chain) - 2; i >= 0; i-- {
		if shorter := slices.Concat(chain[:i], chain[i+1:]); p.follows(shorter) {
			chain = shorter
		}
	}
	return chain
}

// follows reports whether each finding holds once those before it are applied.
func (p *position) follows(chain []finding) bool {
	now := *p
	for _, f := range chain {
		if !now.implies(f) {
			return false
		}
		now.apply(f)
	}
	return true
}

// implies reports whether all that a finding needs to be struck is struck.
func (p *position) implies(f finding) bool {
	return !slices.ContainsFunc(p.ruledOut(f), func(o Placement) bool { return p.candidates[o.Cell].has(o.Digit) })
}

// ruledOut lists the placements in empty cells that must be impossible for a finding to hold.
func (p *position) ruledOut(f finding) (out []Placement) {
	if f.technique == NakedSingle {
		for digit := range (allDigits &^ f.digits).all() {
			out = append(out, Placement{f.cells[0], digit})
		}
		return out
	}
	for digit := range f.digits.all() {
		for _, cell := range f.unit.Cells() {
			if p.board[cell] == 0 && !f.covers(cell) {
				out = append(out, Placement{cell, digit})
			}
		}
	}
	return out
}

// covers reports whether a cell of the finding's unit is one that it confines its digits to.
func (f finding) covers(cell int) bool {
	if f.technique == Pointing {
		return f.line.holds(cell)
	}
	return cell == f.cells[0] || cell == f.cells[1]
}

// cause is a filled cell, a block or a pair, with a test for what it strikes.
type cause struct {
	sources []int
	strikes func(Placement) bool
}

func (p *position) narrate(chain []finding) (steps []Step) {
	var causes []cause
	for source, digit := range p.board {
		if digit != 0 {
			causes = append(causes, cause{[]int{source}, func(o Placement) bool {
				return o.Digit == digit && slices.Contains(peers[source][:], o.Cell)
			}})
		}
	}
	now := *p
	for _, f := range chain {
		step := Step{Technique: f.technique, Unit: f.unit, Line: f.line, Digits: slices.Collect(f.digits.all()), Reasons: reasons(p.ruledOut(f), causes)}
		for cell, candidates := range now.candidates {
			if (f.technique == NakedSingle || f.unit.holds(cell)) && f.covers(cell) && candidates&f.digits != 0 {
				step.Cells = append(step.Cells, cell)
			}
		}
		before := now
		now.apply(f)
		after := now
		causes = append(causes, cause{step.Cells, func(o Placement) bool {
			return (before.candidates[o.Cell] &^ after.candidates[o.Cell]).has(o.Digit)
		}})
		steps = append(steps, step)
	}
	return steps
}

// reasons accounts for each placement, taking first the cause that strikes the most.
func reasons(open []Placement, causes []cause) (found []Reason) {
	for len(open) > 0 {
		var best Reason
		digit := open[0].Digit
		for _, c := range causes {
			reason := Reason{Digit: digit, Sources: c.sources}
			for _, o := range open {
				if o.Digit == digit && c.strikes(o) {
					reason.Struck = append(reason.Struck, o.Cell)
				}
			}
			if len(reason.Struck) > len(best.Struck) {
				best = reason
			}
		}
		if best.Struck == nil {
			panic("sudoku: a candidate is struck for no reason")
		}
		found = append(found, best)
		open = slices.DeleteFunc(open, func(o Placement) bool { return o.Digit == digit && slices.Contains(best.Struck, o.Cell) })
	}
	return found
}
