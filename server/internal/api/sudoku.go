package api

import (
	"net/http"
	"strconv"
	"time"

	"github.com/duipai-oj/duipai/reference/sudoku"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
)

func (h handlers) sudokuRoutes() []route {
	return []route{
		send(post, "/sudoku/deal", anyone, "A new Sudoku, which counts for the leaderboard if a token is sent", http.StatusOK, h.dealSudoku),
		send(post, "/sudoku/grade", anyone, "Read and grade a Sudoku", http.StatusOK, h.gradeSudoku),
		send(post, "/sudoku/hint", anyone, "The next step in a Sudoku, which then no longer counts", http.StatusOK, h.hintSudoku),
		send(post, "/sudoku/check", anyone, "Hand in a solved Sudoku; any other grid is refused with the reason", http.StatusOK, h.checkSudoku),
		get("/sudoku/leaderboard", anyone, "Who has solved most Sudokus of a grade without a hint", h.sudokuLeaderboard).paged().
			withNumber("grade", "From 1 to 4."),
	}
}

type sudokuDeal struct {
	Grade int `json:"grade" doc:"From 1 to 4."`
}

type sudokuText struct {
	Puzzle string `json:"puzzle" doc:"81 characters with . or 0 for an empty cell, or any form that the page takes."`
}

type sudokuGrid struct {
	sudokuText
	Grid string `json:"grid" doc:"The puzzle with your digits written in."`
}

type sudokuReply struct {
	Puzzle   string           `json:"puzzle" doc:"81 characters in row-major order, with . for an empty cell."`
	Grade    int              `json:"grade" doc:"From 1 to 5, or 0 when the five techniques do not solve it."`
	Standing trainer.Standing `json:"standing" doc:"For your place on the leaderboard: unranked, ranked (it will count), hinted or counted."`
}

func sudokuOf(game trainer.Game, err error) (sudokuReply, error) {
	return sudokuReply{Puzzle: game.Clues.String(), Grade: game.Grade, Standing: game.Standing}, err
}

func (h handlers) dealSudoku(c *call, body sudokuDeal) (sudokuReply, error) {
	return sudokuOf(h.Trainer.Deal(c.ctx(), c.viewer, body.Grade))
}

func (h handlers) gradeSudoku(c *call, body sudokuText) (sudokuReply, error) {
	return sudokuOf(h.Trainer.Open(c.ctx(), c.viewer, body.Puzzle))
}

func (h handlers) checkSudoku(c *call, body sudokuGrid) (sudokuReply, error) {
	return sudokuOf(h.Trainer.Check(c.ctx(), c.viewer, body.Puzzle, body.Grid))
}

type sudokuHintReply struct {
	Topic      trainer.Topic `json:"topic" doc:"box-singles, line-singles, pointing, naked-singles, hidden-pairs, mistake or stuck."`
	Opening    string        `json:"opening"`
	Reasoning  []string      `json:"reasoning"`
	Conclusion string        `json:"conclusion"`
	Row        int           `json:"row" doc:"Counted from 0, where the sentences count from 1."`
	Column     int           `json:"column"`
	Digit      int           `json:"digit" doc:"0 when the cell holds a mistake."`
}

func (h handlers) hintSudoku(c *call, body sudokuGrid) (sudokuHintReply, error) {
	_, hint, err := h.Trainer.Hint(c.ctx(), c.viewer, body.Puzzle, body.Grid)
	return sudokuHintReply{
		Topic: hint.Topic, Opening: c.say(hint.Opening), Conclusion: c.say(hint.Conclusion),
		Reasoning: convertAll(hint.Reasoning, func(a trainer.Argument) string { return c.say(a.Text) }),
		Row:       hint.Cell / sudoku.Side, Column: hint.Cell % sudoku.Side, Digit: int(hint.Digit),
	}, err
}

type sudokuRankReply struct {
	Rank      int64     `json:"rank"`
	User      string    `json:"user"`
	Solved    int       `json:"solved"`
	ReachedAt time.Time `json:"reached_at" doc:"When the last of those was solved. The earlier ranks higher."`
}

func describeSudokuRank(row trainer.Row) sudokuRankReply {
	return sudokuRankReply{Rank: row.Rank, User: row.User, Solved: row.Solved, ReachedAt: row.ReachedAt}
}

type sudokuLeaderboardReply struct {
	list[sudokuRankReply]
	Total int64            `json:"total" doc:"The rows on all pages."`
	Own   *sudokuRankReply `json:"own" doc:"Your row, on whichever page it is."`
}

func (h handlers) sudokuLeaderboard(c *call) (sudokuLeaderboardReply, error) {
	grade, _ := strconv.Atoi(c.DefaultQuery("grade", "1")) // The rules refuse the zero of a failure.
	board, err := h.Trainer.Leaderboard(c.ctx(), c.viewer, grade, c.page)
	return sudokuLeaderboardReply{list: listOf(board.Page, describeSudokuRank), Total: board.Size, Own: convertIfAny(board.Own, describeSudokuRank)}, err
}
