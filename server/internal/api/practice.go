package api

import (
	"net/http"
	"time"

	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/practice"
)

func (h handlers) practiceRoutes() []route {
	return []route{
		get("/problems/{slug}/leaderboard", anyone, "Each solver's best time or memory in one language", h.problemBoard).paged().
			withText("language", "A language's id.").
			withText("by", "time (the default) or memory."),
		get("/problems/{slug}/next", anyone, "What to solve after a problem", h.nextProblem).
			withText("list", "The id of the study list that you are following."),
		get("/daily", anyone, "Today's problem, and your streak", h.dailyProblem),
		get("/daily/past", anyone, "The problems of past days, the latest first", h.pastDailies).paged(),
		get("/users/{user}", anyone, "A user's profile", h.userProfile),

		get("/lists", anyone, "The study lists, with your progress", h.studyLists).paged(),
		get("/lists/{list}", anyone, "A study list with its problems", h.studyList),
		send(post, "/lists", admin, "Make a study list", http.StatusCreated, h.saveStudyList),
		send(put, "/lists/{list}", admin, "Replace a study list", http.StatusOK, h.saveStudyList),
		act(remove, "/lists/{list}", admin, "Delete a study list", http.StatusNoContent, h.deleteStudyList),
	}
}

func (c *call) summariseFound(e *catalog.Entry) problemSummary { return c.summariseProblem(*e) }

func (h handlers) searchProblems(c *call) (list[problemSummary], error) {
	shelf, err := h.Practice.Shelf(c.ctx(), c.viewer)
	if err != nil {
		return list[problemSummary]{}, err
	}
	found, err := shelf.Search(practice.ReadFilter(c.Query))
	return pageOf(c, found, err, c.summariseFound)
}

type suggestionReply struct {
	Problem *problemSummary `json:"problem" doc:"null when nothing is left to solve."`
	List    *string         `json:"list" doc:"The study list in which it comes next, or null."`
}

func (h handlers) nextProblem(c *call) (suggestionReply, error) {
	next, err := h.Practice.Next(c.ctx(), c.viewer, c.slug, c.Query("list"))
	reply := suggestionReply{Problem: convertIfAny(next.Entry, c.summariseProblem)}
	if next.List != nil {
		reply.List = &next.List.ID
	}
	return reply, err
}

type bestReply struct {
	Rank        int64     `json:"rank"`
	User        string    `json:"user"`
	TimeMS      float64   `json:"time_ms" doc:"The user's least."`
	MemoryKB    int64     `json:"memory_kb" doc:"The user's least, perhaps of another submission."`
	Submission  int64     `json:"submission" doc:"The id of the one that earned the rank."`
	SubmittedAt time.Time `json:"submitted_at"`
}

func describeBest(b practice.Best) bestReply {
	return bestReply{
		Rank: b.Rank, User: b.User, TimeMS: float64(b.Time) / float64(time.Millisecond), MemoryKB: b.MemoryKB,
		Submission: b.SubmissionID, SubmittedAt: b.ReachedAt,
	}
}

type problemBoardReply struct {
	list[bestReply]
	Language  string           `json:"language" doc:"Unless you chose: one in which you solved it, or else the most used."`
	By        practice.Measure `json:"by"`
	Total     int64            `json:"total" doc:"The rows on all pages."`
	Own       *bestReply       `json:"own" doc:"Your row, on whichever page it is."`
	Languages map[string]int64 `json:"languages" doc:"How many have solved it in each."`
}

func (h handlers) problemBoard(c *call) (problemBoardReply, error) {
	choice := practice.BoardChoice{Language: c.Query("language"), Measure: practice.Measure(c.Query("by"))}
	board, err := h.Practice.Board(c.ctx(), c.viewer, c.slug, choice, c.page)
	reply := problemBoardReply{
		list: listOf(board.Page, describeBest), Language: board.Language, By: board.Measure, Total: board.Size,
		Own: convertIfAny(board.Own, describeBest), Languages: map[string]int64{},
	}
	for _, l := range board.Languages {
		reply.Languages[l.Language] = l.Solvers
	}
	return reply, err
}

type dayReply struct {
	Date    string          `json:"date" doc:"Such as 2026-03-08, in the site's time zone."`
	Problem *problemSummary `json:"problem" doc:"null if there is none, or it has been hidden."`
	Done    bool            `json:"done" doc:"You sent an accepted submission to it on that day."`
}

func (c *call) describeDay(d practice.Daily) dayReply {
	return dayReply{Date: d.Day.String(), Problem: convertIfAny(d.Entry, c.summariseProblem), Done: d.Done}
}

type streakReply struct {
	Current int `json:"current" doc:"Days in a row on which the daily problem was solved, up to today or yesterday."`
	Longest int `json:"longest"`
}

type dailyReply struct {
	dayReply
	EndsAt   time.Time   `json:"ends_at"`
	TimeZone string      `json:"time_zone"`
	Streak   streakReply `json:"streak"`
}

func (h handlers) diary(c *call) (practice.Diary, error) {
	shelf, err := h.Practice.Shelf(c.ctx(), c.viewer)
	if err != nil {
		return practice.Diary{}, err
	}
	return shelf.Diary(c.ctx())
}

func (h handlers) dailyProblem(c *call) (dailyReply, error) {
	diary, err := h.diary(c)
	return dailyReply{dayReply: c.describeDay(diary.Today), EndsAt: diary.EndsAt, TimeZone: diary.Zone, Streak: streakReply(diary.Streak)}, err
}

func (h handlers) pastDailies(c *call) (list[dayReply], error) {
	diary, err := h.diary(c)
	return pageOf(c, diary.Past, err, c.describeDay)
}
