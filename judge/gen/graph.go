package gen

// Arc is a directed edge between nodes that are numbered from 0.
type Arc struct{ From, To int }

// Arcs returns count different arcs, or all if there are fewer. None joins a node to itself.
func (r *Rand) Arcs(nodes, count int) []Arc {
	all := nodes * (nodes - 1)
	var arcs []Arc
	for _, code := range r.DistinctInts(min(count, all), 0, all-1) {
		from := code % nodes
		arcs = append(arcs, Arc{from, (from + 1 + code/nodes) % nodes})
	}
	return arcs
}

// RisingArcs is Arcs that each lead to a higher node, and so form no cycle.
func (r *Rand) RisingArcs(nodes, count int) []Arc {
	all := nodes * (nodes - 1) / 2
	var arcs []Arc
	// On a ring, each pair is a node and a step of at most half the way round.
	for _, code := range r.DistinctInts(min(count, all), 0, all-1) {
		a := code % nodes
		b := (a + 1 + code/nodes) % nodes
		arcs = append(arcs, Arc{min(a, b), max(a, b)})
	}
	return arcs
}

// Path returns the arcs from each node to the next.
func Path(nodes int) []Arc {
	var arcs []Arc
	for to := 1; to < nodes; to++ {
		arcs = append(arcs, Arc{to - 1, to})
	}
	return arcs
}
