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

type homeView struct {
	Viewer  access.Viewer
	Grades  []gradeCard
	Lessons []lessonCard
	Pasted  string
	Refused *refusal.Error
}

type gradeCard struct {
	Grade int
	Own   *trainer.Row
}

type lessonCard struct {
	trainer.Lesson
	Figure figure
}

func allGrades() (grades []int) {
	for grade := range trainer.Grades {
		grades = append(grades, grade+1)
	}
	return grades
}

func (p *Pages) homeView(r *kit.Request) (homeView, error) {
	view := homeView{Viewer: r.Viewer}
	for _, grade := range allGrades() {
		own, err := p.Trainer.RowOf(r.Ctx(), r.Viewer, grade)
		if err != nil {
			return view, err
		}
		view.Grades = append(view.Grades, gradeCard{grade, own})
	}
	for _, lesson := range trainer.Lessons() {
		view.Lessons = append(view.Lessons, lessonCard{lesson, figuresOf(lesson.Example())[0]})
	}
	return view, nil
}

func (p *Pages) home(r *kit.Request) error {
	view, err := p.homeView(r)
	if err != nil {
		return err
	}
	return r.Show("sudoku-home", view)
}

type lessonView struct {
	trainer.Lesson
	Lessons []trainer.Lesson
	Next    *trainer.Lesson
	Steps   []figure
	// Task is the exercise's board, which TaskPath opens for play.
	Task     figure
	TaskPath string
	Answer   []figure
	// CanCode says that the viewer can open the lesson's problem.
	CanCode bool
}

func (p *Pages) lesson(r *kit.Request) error {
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
	view := lessonView{
		Lesson: lessons[i], Lessons: lessons, Steps: figuresOf(lessons[i].Example()), CanCode: err == nil,
		Task: figure{Digits: digitsOf(exercise.Board)}, TaskPath: puzzlePath(exercise.Board),
		Answer: figuresOf(exercise),
	}
	view.Problem = slug
	if i+1 < len(lessons) {
		view.Next = &lessons[i+1]
	}
	return r.Show("sudoku-lesson", view)
}

type leaderboardView struct {
	Grade  int
	Grades []int
	Lines  []parts.BoardLine[trainer.Row]
	Pager  kit.NumberedPager
}

func (p *Pages) leaderboard(r *kit.Request) error {
	grade, _ := strconv.Atoi(r.DefaultQuery("grade", "1")) // The rules refuse the zero of a failure.
	board, err := p.Trainer.Leaderboard(r.Ctx(), r.Viewer, grade, r.Paging())
	if err != nil {
		return err
	}
	return r.Show("sudoku-leaderboard", leaderboardView{
		Grade: grade, Grades: allGrades(), Pager: r.NumberedPager(board.Size),
		Lines: parts.BoardLines(r, board.Items, board.Own, func(row trainer.Row) ranking.Place { return row.Place }),
	})
}
