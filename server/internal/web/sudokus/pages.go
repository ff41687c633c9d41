package sudokus

import (
	"slices"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/practice/trainer"
	"github.com/duipai-oj/duipai/server/internal/ranking"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
	"github.com/duipai-oj/duipai/server/internal/web/parts"
)

type sudokuHomeView struct {
	Viewer  access.Viewer
	Grades  []sudokuGradeCard
	Lessons []sudokuLessonCard
	Pasted  string
	Refused *refusal.Error
}

type sudokuGradeCard struct {
	Grade int
	Own   *trainer.Row
}

type sudokuLessonCard struct {
	trainer.Lesson
	Figure sudokuFigure
}

func sudokuGrades() (grades []int) {
	for grade := range trainer.Grades {
		grades = append(grades, grade+1)
	}
	return grades
}

func (p *Pages) sudokuHomeView(r *kit.Request) (sudokuHomeView, error) {
	view := sudokuHomeView{Viewer: r.Viewer}
	for _, grade := range sudokuGrades() {
		own, err := p.Trainer.RowOf(r.Ctx(), r.Viewer, grade)
		if err != nil {
			return view, err
		}
		view.Grades = append(view.Grades, sudokuGradeCard{grade, own})
	}
	for _, lesson := range trainer.Lessons() {
		view.Lessons = append(view.Lessons, sudokuLessonCard{lesson, sudokuFigures(lesson.Example())[0]})
	}
	return view, nil
}

func (p *Pages) sudokuHome(r *kit.Request) error {
	view, err := p.sudokuHomeView(r)
	if err != nil {
		return err
	}
	return r.Show("sudoku-home", view)
}

type sudokuLessonView struct {
	trainer.Lesson
	Lessons []trainer.Lesson
	Next    *trainer.Lesson
	Steps   []sudokuFigure
	// Task is the exercise's board, which TaskPath opens for play.
	Task     sudokuFigure
	TaskPath string
	Answer   []sudokuFigure
	// CanCode says that the viewer can open the lesson's problem.
	CanCode bool
}

func (p *Pages) sudokuLesson(r *kit.Request) error {
	lessons := trainer.Lessons()
	i := slices.IndexFunc(lessons, func(l trainer.Lesson) bool { return string(l.Topic) == r.Param("topic") })
	if i < 0 {
		return kit.NotFound()
	}
	slug := p.Catalog.SlugOfBuiltIn(lessons[i].Problem)
	_, err := p.Catalog.Problem(r.Ctx(), r.Viewer, slug)
	if _, refused := refusal.As(err); err != nil && !refused {
		return err
	}
	exercise := lessons[i].Exercise()
	view := sudokuLessonView{
		Lesson: lessons[i], Lessons: lessons, Steps: sudokuFigures(lessons[i].Example()), CanCode: err == nil,
		Task: sudokuFigure{Digits: sudokuDigits(exercise.Board)}, TaskPath: sudokuPath(exercise.Board), Answer: sudokuFigures(exercise),
	}
	view.Problem = slug
	if i+1 < len(lessons) {
		view.Next = &lessons[i+1]
	}
	return r.Show("sudoku-lesson", view)
}

type sudokuLeaderboardView struct {
	Grade  int
	Grades []int
	Lines  []parts.BoardLine[trainer.Row]
	Pager  kit.NumberedPager
}

func (p *Pages) sudokuLeaderboard(r *kit.Request) error {
	grade, _ := strconv.Atoi(r.DefaultQuery("grade", "1")) // The rules refuse the zero of a failure.
	board, err := p.Trainer.Leaderboard(r.Ctx(), r.Viewer, grade, r.Paging())
	if err != nil {
		return err
	}
	return r.Show("sudoku-leaderboard", sudokuLeaderboardView{
		Grade: grade, Grades: sudokuGrades(), Pager: r.NumberedPager(board.Size),
		Lines: parts.BoardLines(r, board.Items, board.Own, func(row trainer.Row) ranking.Place { return row.Place }),
	})
}
