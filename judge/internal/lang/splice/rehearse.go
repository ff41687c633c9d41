package splice

import "slices"

// rehearsals are the spans to check once more, as the original has them, ahead of every branch within them.
// Each is the rest of a block after a declaration, and so settles the types of that block's variables.
// Otherwise one member's use of a variable could give it a type that no other member expects.
func rehearsals(blocks []Block, sites []span) map[span]bool {
	found := map[span]bool{}
	for _, block := range blocks {
		start, rest := block.Start, span{block.Start, block.End}
		for _, statement := range block.Statements {
			isWithin := func(site span) bool { return start <= site.start && site.start < statement.End }
			if slices.ContainsFunc(sites, isWithin) {
				found[rest] = true
			}
			start = statement.End
			if statement.Declares {
				rest.start = start
			}
		}
	}
	return found
}
