package sudoku

// UnitKind is a way to divide the board into nine units.
type UnitKind int

// The kinds of unit, and their number.
const (
	Row UnitKind = iota
	Column
	Box
	UnitKinds
)

// Unit is a row, a column or a box.
type Unit int

const (
	unitCount = Unit(UnitKinds) * Side
	peerCount = 20
)

// Unit returns the unit of this kind with an index from 0 to 8. Boxes are counted in reading order.
func (k UnitKind) Unit(index int) Unit { return Unit(int(k)*Side + index) }

// Of returns the unit of this kind that holds a cell.
func (k UnitKind) Of(cell int) Unit { return cellUnits[cell][k] }

// Kind tells a row from a column or a box.
func (u Unit) Kind() UnitKind { return UnitKind(u / Side) }

// Index counts the units of one kind from 0.
func (u Unit) Index() int { return int(u % Side) }

// Cells lists the unit's cells in reading order.
func (u Unit) Cells() [Side]int { return unitCells[u] }

func (u Unit) holds(cell int) bool { return u.Kind().Of(cell) == u }

// The peers of a cell are the others in its three units.
var cellUnits, unitCells, peers = layOut()

func layOut() (cellUnits [Cells][UnitKinds]Unit, unitCells [unitCount][Side]int, peers [Cells][peerCount]int) {
	for cell := range Cells {
		i, j := cell/Side, cell%Side
		row, column, box := Row.Unit(i), Column.Unit(j), Box.Unit(i/3*3+j/3)
		cellUnits[cell] = [UnitKinds]Unit{row, column, box}
		unitCells[row][j], unitCells[column][i], unitCells[box][i%3*3+j%3] = cell, cell, cell
	}
	for cell, mine := range cellUnits {
		found := peers[cell][:0]
		for other, theirs := range &cellUnits {
			if other != cell && (mine[Row] == theirs[Row] || mine[Column] == theirs[Column] || mine[Box] == theirs[Box]) {
				found = append(found, other)
			}
		}
	}
	return cellUnits, unitCells, peers
}
