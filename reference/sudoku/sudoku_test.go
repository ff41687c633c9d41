package sudoku_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/reference/internal/naive"
	"github.com/duipai-oj/duipai/reference/sudoku"
)

const example = "3..........5..9...2..5.4....2....7..16.....587.431.6.....89.1......67.8......5437"

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// someOf keeps some cells of a full board.
func someOf(r *rand.Rand, clues int) sudoku.Board {
	b := sudoku.Solved(r)
	for _, cell := range r.Perm(sudoku.Cells)[clues:] {
		b[cell] = 0
	}
	return b
}

func triples(placements []sudoku.Placement) string {
	var rows [][]int
	for _, p := range placements {
		rows = append(rows, []int{p.Cell / 9, p.Cell % 9, int(p.Digit)})
	}
	return fmt.Sprint(rows)
}

func TestTechniques(t *testing.T) {
	for _, test := range []struct {
		technique sudoku.Technique
		naive     func(string) [][]int
		onExample string
	}{
		{sudoku.BoxSingle, naive.BoxSingles, "[[3 4 5] [6 5 3] [7 3 4]]"},
		{sudoku.LineSingle, naive.LineSingles, "[[0 5 1] [3 4 5] [5 1 5] [6 5 3]]"},
		{sudoku.NakedSingle, naive.NakedSingles, "[[4 5 2] [8 4 2]]"},
		{sudoku.Pointing, naive.Pointing, "[[0 5 1]]"},
		{sudoku.HiddenPair, naive.Pairs, "[[4 6 3]]"},
	} {
		if got := triples(sudoku.MustParse(example).Placements(test.technique)); got != test.onExample {
			t.Errorf("technique %d finds %s in the example, want %s", test.technique, got, test.onExample)
		}
		for seed := range 200 {
			b := someOf(seeded(seed), 15+seed%40)
			if got, want := triples(b.Placements(test.technique)), fmt.Sprint(test.naive(b.String())); got != want {
				t.Fatalf("technique %d finds %s in %s, want %s", test.technique, got, b, want)
			}
		}
	}
}

func TestParse(t *testing.T) {
	if b := sudoku.MustParse(example); b.String() != example || sudoku.FromRows(b.Rows()) != b || b.Filled() != 27 {
		t.Errorf("the example comes back as %s, with %d clues", b, b.Filled())
	}
	for text, want := range map[string]string{"": "not 0", example + ".": "not 82", "0" + example[1:]: "cell 0 is '0'"} {
		if _, err := sudoku.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}

func TestSolveCountsAsBruteForceDoes(t *testing.T) {
	const limit = 6
	counts := map[int]bool{}
	for seed := range 200 {
		r := seeded(seed)
		b := someOf(r, 36+seed%12)
		// A stray digit often leaves no solution.
		if cell, digit := r.IntN(sudoku.Cells), uint8(1+r.IntN(9)); b.Allows(cell, digit) {
			b[cell] = digit
		}
		want := naive.Solutions(b.String(), limit)
		solution, count := b.Solve(limit)
		if count != len(want) || count > 0 && count < limit && !slices.Contains(want, solution.String()) {
			t.Fatalf("%s has %d solutions, such as %s; want %v", b, count, solution, want)
		}
		if count != 1 && b.Grade() != 0 {
			t.Fatalf("%s has %d solutions, and grade %d", b, count, b.Grade())
		}
		counts[count] = true
	}
	if !counts[0] || !counts[1] || !counts[2] || !counts[limit] {
		t.Errorf("the boards have only these counts: %v", counts)
	}
	full := sudoku.MustParse(strings.Repeat("123456789", 9))
	if _, count := full.Solve(2); count != 0 || full.Grade() != 0 {
		t.Errorf("a full board with repeats has %d solutions, and grade %d", count, full.Grade())
	}
}

// hostile boards, with their solutions counted up to two, keep simpler searches busy for seconds or hours.
var hostile = map[string]int{
	strings.Repeat(".", 81): 2,
	// The last cell can hold nothing.
	strings.Repeat(".", 62) + "9" + strings.Repeat(".", 9) + "12345678.": 0,
	// Three digits have two cells of the last box between them.
	strings.Repeat(".", 54) + "123......" + "...123..." + "......4..": 0,
	// The worst that a hill climb on the number of nodes found.
	"...2...4...1....3..5......8.......83.......1......3..4....9.....8...41....2.1....": 0,
}

func TestHostileBoardsTakeFewNodes(t *testing.T) {
	for text, want := range hostile {
		for seed := range 20 {
			b := sudoku.MustParse(text).Shuffled(seeded(seed))
			if _, count := b.Solve(2); count != want || b.Nodes() > 5000 {
				t.Fatalf("%s: %d solutions in %d nodes, want %d", b, count, b.Nodes(), want)
			}
		}
	}
}

func TestGeneratedPuzzlesHaveExactlyTheirGrade(t *testing.T) {
	for grade := 1; grade <= sudoku.TopGrade; grade++ {
		seen := map[sudoku.Board]bool{}
		for seed := range 3 {
			b := sudoku.Generate(seeded(seed), grade)
			if _, count := b.Solve(2); count != 1 || naive.Grade(b.String()) != grade || seen[b] {
				t.Fatalf("%s has %d solutions and grade %d, want a new puzzle of grade %d", b, count, naive.Grade(b.String()), grade)
			}
			if got := b.Shuffled(seeded(seed)).Grade(); got != grade {
				t.Fatalf("shuffling %s makes its grade %d", b, got)
			}
			seen[b] = true
		}
		if grade < 4 && !seen[sudoku.Generate(seeded(0), grade)] {
			t.Errorf("grade %d is not repeatable", grade)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for grade := 1; grade <= sudoku.TopGrade; grade++ {
		b.Run(fmt.Sprint("grade-", grade), func(b *testing.B) {
			for r := seeded(1); b.Loop(); {
				sudoku.Generate(r, grade)
			}
		})
	}
}

func BenchmarkSolveHostile(b *testing.B) {
	for b.Loop() {
		for text := range hostile {
			sudoku.MustParse(text).Solve(2)
		}
	}
}
