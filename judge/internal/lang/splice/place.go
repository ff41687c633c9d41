package splice

import "slices"

// Block is a list of statements, any run of which could stand in a block of its own.
type Block struct {
	// Start and End are the offsets just within its braces.
	Start, End int
	Statements []Statement
}

// Statement starts where the one before it ends. The last reaches to the end of its block.
type Statement struct {
	End int
	// Declares is true unless it surely brings no name into the rest of its block.
	Declares bool
}

// span is a range of bytes in the original.
type span struct{ start, end int }

// placement has two spans, either of which holds all that a source changes.
type placement struct {
	// narrow is one statement, or else reaches to the end of its block. Two such are thus nested or apart.
	narrow span
	// wide is a function's body, whose copy shares no variable with another's.
	wide span
}

// place returns nil unless the source differs from the original within a single block.
func place(original, source string, blocks, ownBlocks []Block) *placement {
	changed, growth := difference(original, source), len(source)-len(original)
	var found *placement
	for _, block := range blocks {
		if block.Start > changed.start || block.End < changed.end {
			continue
		}
		at := slices.IndexFunc(ownBlocks, func(own Block) bool {
			return own.Start == block.Start && own.End == block.End+growth
		})
		if at < 0 {
			continue
		}
		if found == nil {
			found = &placement{wide: span{block.Start, block.End}}
		}
		found.narrow = narrow(block, ownBlocks[at], changed)
	}
	return found
}

// difference is what is left of the original without the start and the end that the source shares.
func difference(original, source string) span {
	start, shorter := 0, min(len(original), len(source))
	for start < shorter && original[start] == source[start] {
		start++
	}
	shared := 0
	for start+shared < shorter && original[len(original)-1-shared] == source[len(source)-1-shared] {
		shared++
	}
	return span{start, len(original) - shared}
}

// narrow takes a block of the original, and its counterpart in a source.
func narrow(block, own Block, changed span) span {
	start, first := block.Start, 0
	for first < min(len(block.Statements), len(own.Statements))-1 {
		end := block.Statements[first].End
		if end > changed.start || end != own.Statements[first].End {
			break
		}
		start = end
		first++
	}
	rest := span{start, block.End}
	if first >= len(block.Statements)-1 {
		return rest
	}
	one := block.Statements[first]
	if one.Declares || one.End < changed.end {
		return rest
	}
	for _, statement := range own.Statements[first:] {
		if statement.Declares {
			break
		}
		if statement.End == one.End+own.End-block.End {
			return span{start, one.End}
		}
	}
	return rest
}
