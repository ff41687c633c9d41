package similarity

import (
	"cmp"
	"slices"
	"strings"
)

// mostCandidates bounds the places that are tried for one fingerprint, which repetitive code has everywhere.
const mostCandidates = 32

// Line is a line of code, cut where the marks begin and end.
type Line struct {
	Number int
	Pieces []Piece
}

// Piece is a part of a line.
type Piece struct {
	Text string
	// Passage numbers, from 1, the passage that both solutions have. It is 0 for text that does not match.
	Passage int
	// Opens marks a passage's first piece.
	Opens bool
}

// passage is a run of tokens that two documents share.
type passage struct{ left, right, length int }

// passages pairs runs of equal fingerprints, using no token twice. What is discounted altogether may lie within a run, but not at its ends.
func (c corpus) passages(left, right document) (found []passage) {
	places := map[uint64][]int{}
	for j, gram := range right.grams {
		if c.weights[gram] > 0 {
			places[gram] = append(places[gram], j)
		}
	}
	taken := make([]bool, len(right.tokens))
	// No passage is shorter than a fingerprint, so its two ends tell.
	isTaken := func(j int) bool { return taken[j] || taken[j+gramLength-1] }
	for i := 0; i < len(left.grams); {
		candidates := slices.DeleteFunc(places[left.grams[i]], isTaken)
		places[left.grams[i]] = candidates
		best := passage{left: i}
		for _, j := range candidates[:min(len(candidates), mostCandidates)] {
			run := 1
			for n := 1; i+n < len(left.grams) && j+n < len(right.grams) && left.grams[i+n] == right.grams[j+n] && !isTaken(j+n); n++ {
				if c.weights[left.grams[i+n]] > 0 {
					run = n + 1
				}
			}
			if length := run + gramLength - 1; length > best.length {
				best.right, best.length = j, length
			}
		}
		if i += max(best.length, 1); best.length > 0 {
			found = append(found, best)
			for j := range best.length {
				taken[best.right+j] = true
			}
		}
	}
	return found
}

// span is marked text within one line.
type span struct {
	start, end int
	Piece
}

// spans leaves the stub, and comments on lines of their own, unmarked.
func (d document) spans(passages []passage, startOf func(passage) int) (spans []span) {
	for number, p := range passages {
		tokens := d.tokens[startOf(p):][:p.length]
		for i, t := range tokens {
			if i > 0 && t.line == tokens[i-1].line && t.ordinal == tokens[i-1].ordinal+1 {
				spans[len(spans)-1].end = t.End
			} else {
				spans = append(spans, span{t.Start, t.End, Piece{Passage: number + 1, Opens: i == 0}})
			}
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	return spans
}

func (d document) marked(passages []passage, startOf func(passage) int) (lines []Line) {
	spans, at := d.spans(passages, startOf), 0
	for text := range strings.Lines(d.text) {
		line, next, end := Line{Number: len(lines) + 1}, at+len(text), at+len(strings.TrimSuffix(text, "\n"))
		add := func(piece Piece, upTo int) {
			if piece.Text, at = d.text[at:upTo], upTo; piece.Text != "" {
				line.Pieces = append(line.Pieces, piece)
			}
		}
		for ; len(spans) > 0 && spans[0].start < end; spans = spans[1:] {
			add(Piece{}, spans[0].start)
			add(spans[0].Piece, spans[0].end)
		}
		add(Piece{}, end)
		lines, at = append(lines, line), next
	}
	return lines
}
