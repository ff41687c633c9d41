package sudoku

// Nodes measures a search for two solutions in a way that does not depend on the machine.
func (b Board) Nodes() int { return b.search(2).nodes }
