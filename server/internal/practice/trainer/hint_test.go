package trainer

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
)

func TestLessonsShowTheirOwnTechnique(t *testing.T) {
	// The texts of the exercises name these places.
	answers := []string{"3 goes in row 6, column 3", "3 goes in row 8, column 2", "9 goes in row 8, column 3", "4 goes in row 3, column 6", "8 goes in row 8, column 7"}
	for i, lesson := range Lessons() {
		for _, worked := range []Worked{lesson.Example(), lesson.Exercise()} {
			if _, err := newPuzzle(worked.Board); err != nil || worked.Topic != lesson.Topic {
				t.Errorf("%s is about %s, want %s (%v)", worked.Board, worked.Topic, lesson.Topic, err)
			}
		}
		if grade := lesson.Exercise().Board.Grade(); grade != lesson.Grade {
			t.Errorf("the exercise of %s is of grade %d, want %d", lesson.Topic, grade, lesson.Grade)
		}
		if got := lesson.Exercise().Conclusion.En; !strings.Contains(got, answers[i]) {
			t.Errorf("the exercise of %s ends with %q, want %q", lesson.Topic, got, answers[i])
		}
	}
}

func TestHintsLeadFromAMistakeToTheSolution(t *testing.T) {
	const beyondTheTechniques = "8..4....5.3.......1..............5....6.1...2...37....9..5..4...7.8..31...21.4..8"
	texts := []string{beyondTheTechniques}
	for _, lesson := range lessons {
		texts = append(texts, lesson.example)
	}
	topics := map[Topic]bool{}
	for _, text := range texts {
		puzzle, err := readPuzzle(text)
		if err != nil {
			t.Fatal(err)
		}
		grid, blank := puzzle.Clues, strings.IndexByte(text, '.')
		grid[blank] = puzzle.solution[blank]%9 + 1
		for range strings.Count(text, ".") + 1 {
			hint := hintFor(grid, puzzle.solution)
			grid[hint.Cell], topics[hint.Topic] = hint.Digit, true
			said := []phrase.Text{hint.Opening, hint.Conclusion}
			for _, argument := range hint.Reasoning {
				said = append(said, argument.Text)
			}
			for _, sentence := range said {
				if sentence.Zh == "" || strings.Contains(sentence.En+sentence.Zh, "%") {
					t.Fatalf("a hint says %q and %q", sentence.En, sentence.Zh)
				}
			}
		}
		if grid != puzzle.solution {
			t.Errorf("the hints for %s end at %s", text, grid)
		}
	}
	if len(topics) != len(lessons)+2 {
		t.Errorf("only these topics came up: %v", topics)
	}
}
