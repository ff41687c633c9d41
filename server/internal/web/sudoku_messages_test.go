package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/trainer"
)

// sudokuFamilies are the messages whose names are put together.
func sudokuFamilies() []string {
	standings := []trainer.Standing{trainer.Unranked, trainer.Ranked, trainer.Hinted, trainer.Counted}
	used := slices.Concat(
		family("sudoku_grade.", "0", "1", "2", "3", "4", "5"), family("sudoku_grade_help.", "0", "1", "2", "3", "4", "5"),
		family("sudoku_standing.", standings...), family("sudoku_standing_help.", standings...),
	)
	for _, lesson := range trainer.Lessons() {
		used = append(used, family("sudoku_"+string(lesson.Topic)+".", "title", "summary", "idea", "search", "task")...)
	}
	return used
}
