package mend

import (
	"cmp"
	"context"
	"slices"
	"strings"
)

// Edit is one change to a program, which may touch several places.
type Edit struct {
	// Odds says how often such a place is what is wrong, with 1 for "<" in place of "<=".
	Odds float64
	// Lines are those that it blames, the likeliest first. For a new statement they are the ones before and after.
	Lines []int
	// DecidedOn is the line that decides whether a statement which it moves is run, or 0.
	DecidedOn int
	// Widens is set if it makes room for larger numbers or inputs.
	Widens bool
	// splices are in order, and do not overlap.
	splices []splice
	// moved is the statement that it moves, and destination where to.
	moved       *statement
	destination place
}

// splice replaces a range of bytes.
type splice struct {
	start, end int
	text       string
}

// Clues are what is known besides the source. An edit may copy from them, so they must hold no secret.
type Clues struct {
	// Statement is the problem's, with its constraints.
	Statement string
	// Crash is the message of one. Nothing is copied from it.
	Crash string
	// Outputs are those of failed cases, if the answer is text.
	Outputs []Output
}

// Output is what was expected on a case, and what came.
type Output struct{ Expected, Actual string }

// editor gathers the edits of a program.
type editor struct {
	*Program
	clues Clues
	edits []Edit
}

// maxEdits is far more than can be tried.
const maxEdits = 100_000

// Edits lists the edits, the likeliest first. Two of them may give the same source.
// A very long expression or chain of branches takes seconds, so when ctx ends it gives those that it has.
func (p *Program) Edits(ctx context.Context, clues Clues) []Edit {
	e := &editor{Program: p, clues: clues}
	wantsMore := func() bool { return len(e.edits) < maxEdits && ctx.Err() == nil }
	e.rewrite()
	e.widen()
	e.mendUndefined()
	e.editLiterals()
	e.editNumbers()
	for i, t := range p.tokens {
		if t.owner != nil && !t.owner.isDefinition && !t.inType && wantsMore() {
			e.editToken(i)
		}
	}
	for _, s := range p.statements {
		if p.runs(s) && wantsMore() {
			e.editStatement(s)
		}
	}
	e.repeatEverywhere()
	slices.SortStableFunc(e.edits, func(a, b Edit) int { return cmp.Compare(b.Odds, a.Odds) })
	return e.edits
}

func (p *Program) replacing(s span, text string) splice {
	if s.isEmpty() {
		return splice{p.at(s.last).end, p.at(s.last).end, text}
	}
	return splice{p.tokens[s.first].start, p.tokens[s.last].end, text}
}

// replace adds the edit that puts text in place of some tokens.
func (e *editor) replace(odds float64, s span, text string) {
	if !s.isEmpty() && text != e.text(s) {
		e.add(Edit{Odds: odds, Lines: []int{e.at(s.first).line}}, e.replacing(s, text))
	}
}

// exchange adds the edit that swaps two expressions.
func (e *editor) exchange(odds float64, a, b span) {
	if !a.isEmpty() && !b.isEmpty() && e.text(a) != e.text(b) {
		e.add(Edit{Odds: odds}, e.replacing(a, e.text(b)), e.replacing(b, e.text(a)))
	}
}

// add gives an edit its splices, and their lines unless it names its own. It drops one whose splices overlap.
func (e *editor) add(edit Edit, splices ...splice) {
	if edit.Lines == nil {
		for _, s := range splices {
			edit.Lines = appendNew(edit.Lines, e.lineAt(s.start))
		}
	}
	edit.splices = slices.Clone(splices)
	if len(splices) > 0 && arrange(edit.splices) {
		e.edits = append(e.edits, edit)
	}
}

// arrange sorts splices, and reports whether they are apart.
func arrange(splices []splice) bool {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	for i := 1; i < len(splices); i++ {
		if splices[i].start < splices[i-1].end {
			return false
		}
	}
	return true
}

// lineAt is the line of the last token that starts by an offset.
func (p *Program) lineAt(offset int) int {
	next, _ := slices.BinarySearchFunc(p.tokens, offset+1, func(t token, offset int) int { return t.start - offset })
	return p.at(max(next-1, 0)).line
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// repeatEverywhere adds edits for a mistake that was made each time that it could be, as by copying a line.
func (e *editor) repeatEverywhere() {
	const leastOdds, mostPlaces = 0.3, 6
	type change struct{ from, to string }
	var order []change
	alike := map[change][]Edit{}
	for _, edit := range e.edits {
		s := edit.splices[0]
		if len(edit.splices) > 1 || edit.Odds < leastOdds || s.start == s.end || s.text == "" {
			continue
		}
		c := change{e.source[s.start:s.end], s.text}
		if alike[c] == nil {
			order = append(order, c)
		}
		if !slices.ContainsFunc(alike[c], func(other Edit) bool { return other.splices[0] == s }) {
			alike[c] = append(alike[c], edit)
		}
	}
	for _, c := range order {
		edits := alike[c]
		if len(edits) < 2 || len(edits) > mostPlaces {
			continue
		}
		var splices []splice
		for _, edit := range edits {
			splices = append(splices, edit.splices[0])
		}
		e.add(Edit{Odds: edits[0].Odds * 0.2, Widens: edits[0].Widens}, splices...)
	}
}

// And joins two edits of one program. ok is false if they touch the same text.
func (e Edit) And(other Edit) (both Edit, ok bool) {
	both = Edit{Odds: e.Odds * other.Odds, Lines: slices.Clone(e.Lines)}
	both.splices = slices.Concat(e.splices, other.splices)
	for _, line := range other.Lines {
		both.Lines = appendNew(both.Lines, line)
	}
	return both, e.moved == nil && other.moved == nil && arrange(both.splices)
}

// Apply returns the edited source.
func (p *Program) Apply(e Edit) string { return p.applyWithin(e.splices, 0, len(p.source)) }

func (p *Program) applyWithin(splices []splice, start, end int) string {
	var edited strings.Builder
	for _, s := range splices {
		edited.WriteString(p.source[start:s.start])
		edited.WriteString(s.text)
		start = s.end
	}
	edited.WriteString(p.source[start:end])
	return edited.String()
}
