package api

import (
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/classroom"
)

type markReply struct {
	Problem    string     `json:"problem"`
	Points     float64    `json:"points"`
	Submission *int64     `json:"submission" doc:"The one that gives the grade."`
	Attempts   int        `json:"attempts"`
	Penalty    int        `json:"penalty_percent" doc:"The percentage that was taken off."`
	Undecided  bool       `json:"undecided" doc:"An attempt has no verdict yet, or the grade waits for a contest."`
	WaitsFor   *waitReply `json:"waits_for,omitempty" doc:"Work that was sent in a contest counts once its results are public."`
}

type waitReply struct {
	Contest *int64 `json:"contest" doc:"Its id, or null if it is by invitation and you have none."`
	Message string `json:"message"`
}

func (c *call) showWait(wait classroom.Wait) waitReply {
	return waitReply{Contest: unlessZero(wait.ContestID), Message: c.say(wait.Text())}
}

type assignmentResultReply struct {
	Assignment int64       `json:"assignment"`
	Title      string      `json:"title"`
	DueAt      time.Time   `json:"due_at" doc:"The student's own."`
	ClosesAt   time.Time   `json:"closes_at"`
	Points     float64     `json:"points"`
	MaxPoints  int         `json:"max_points"`
	Problems   []markReply `json:"problems"`
}

func (c *call) assignmentResultOf(a classroom.Assignment, result classroom.Result) assignmentResultReply {
	reply := assignmentResultReply{Assignment: a.ID, Title: a.Title, DueAt: result.DueAt, ClosesAt: result.ClosesAt, Points: result.Points, MaxPoints: a.Points()}
	for i, mark := range result.Marks {
		reply.Problems = append(reply.Problems, markReply{
			Problem: a.Problems[i].Slug, Points: mark.Best.Points, Submission: unlessZero(mark.Best.ID),
			Attempts: len(mark.Attempts), Penalty: mark.Best.Penalty,
			Undecided: mark.Undecided() || mark.Wait != nil, WaitsFor: convertIfAny(mark.Wait, c.showWait),
		})
	}
	return reply
}

type gradesReply struct {
	classroom.Member
	Points      float64                 `json:"points"`
	Assignments []assignmentResultReply `json:"assignments"`
}

func (h handlers) classGrades(c *call) (list[gradesReply], error) {
	book, err := h.Courses.Gradebook(c.ctx(), c.viewer, c.idOf("class"), classroom.Selection{AssignmentID: c.idOf("id")})
	return pageOf(c, book.Records, err, func(record classroom.Record) gradesReply {
		reply := gradesReply{Member: record.Member, Points: record.Points, Assignments: []assignmentResultReply{}}
		for i, result := range record.Results {
			reply.Assignments = append(reply.Assignments, c.assignmentResultOf(book.Assignments[i], result))
		}
		return reply
	})
}

type dueReply struct {
	Class int64 `json:"class"`
	assignmentResultReply
}

func (h handlers) dueAssignments(c *call) (list[dueReply], error) {
	due, err := h.Courses.Due(c.ctx(), c.viewer)
	return pageOf(c, due, err, func(d classroom.Due) dueReply {
		return dueReply{d.Class.ID, c.assignmentResultOf(d.Assignment, d.Result)}
	})
}

func (h handlers) exportClass(c *call) (authoring.Download, error) {
	format := classroom.Format(c.DefaultQuery("format", string(classroom.XLSX)))
	return h.Courses.Export(c.ctx(), c.viewer, c.idOf("class"), c.idOf("id"), format, c.locale)
}

type countingReply struct {
	ID        int64            `json:"id"`
	Student   classroom.Member `json:"student"`
	Language  string           `json:"language"`
	CreatedAt time.Time        `json:"created_at"`
	Verdict   *judge.Verdict   `json:"verdict"`
	Points    float64          `json:"points"`
	Graded    bool             `json:"graded" doc:"It gives the student's grade."`
}

func (h handlers) countingSubmissions(c *call) (list[countingReply], error) {
	work, err := h.Courses.Work(c.ctx(), c.viewer, c.idOf("class"), c.id, c.slug)
	return pageOf(c, work.Submissions, err, func(s classroom.Submission) countingReply {
		return countingReply{
			ID: s.ID, Student: s.Student, Language: s.Language, CreatedAt: s.SentAt,
			Verdict: unlessZero(s.Verdict), Points: s.Points, Graded: s.Graded,
		}
	})
}

type countingSourceReply struct {
	Language string `json:"language"`
	Source   string `json:"source"`
}

func (h handlers) countingSource(c *call) (countingSourceReply, error) {
	solution, err := h.Courses.Source(c.ctx(), c.viewer, c.idOf("class"), c.id, c.idOf("submission"))
	return countingSourceReply{Language: solution.Language, Source: solution.Source}, err
}
