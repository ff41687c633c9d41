package api

import "github.com/duipai-oj/duipai/server/internal/practice"

type studyListSummary struct {
	ID          string  `json:"id"`
	Title       string  `json:"title"`
	Description string  `json:"description"`
	BuiltIn     bool    `json:"built_in"`
	Solved      int     `json:"solved" doc:"By you."`
	Total       int     `json:"total" doc:"The problems of the list that you may see."`
	NextProblem *string `json:"next_problem" doc:"The slug of the first that is left, or null."`
}

func (c *call) summariseStudyList(l practice.List) studyListSummary {
	summary := studyListSummary{ID: l.ID, Title: c.say(l.Title), Description: c.say(l.Description), BuiltIn: l.BuiltIn, Solved: l.Solved, Total: l.Total}
	if l.Next != nil {
		summary.NextProblem = &l.Next.Slug
	}
	return summary
}

func (h handlers) studyLists(c *call) (list[studyListSummary], error) {
	shelf, err := h.Practice.Shelf(c.ctx(), c.viewer)
	if err != nil {
		return list[studyListSummary]{}, err
	}
	lists, err := shelf.Lists(c.ctx())
	return pageOf(c, lists, err, c.summariseStudyList)
}

type chapterReply struct {
	Title    string           `json:"title" doc:"May be empty."`
	Problems []problemSummary `json:"problems"`
}

type studyListReply struct {
	studyListSummary
	Chapters []chapterReply `json:"chapters"`
}

func (h handlers) studyList(c *call) (studyListReply, error) {
	return h.studyListOf(c, c.Param("list"))
}

func (h handlers) studyListOf(c *call, id string) (studyListReply, error) {
	shelf, err := h.Practice.Shelf(c.ctx(), c.viewer)
	if err != nil {
		return studyListReply{}, err
	}
	found, err := shelf.List(c.ctx(), id)
	return studyListReply{c.summariseStudyList(found), convertAll(found.Chapters, func(chapter practice.Chapter) chapterReply {
		return chapterReply{Title: c.say(chapter.Title), Problems: convertAll(chapter.Entries, c.summariseFound)}
	})}, err
}

func (h handlers) saveStudyList(c *call, body practice.ListDraft) (studyListReply, error) {
	id, err := h.Practice.SaveList(c.ctx(), c.viewer, c.Param("list"), body)
	if err != nil {
		return studyListReply{}, err
	}
	return h.studyListOf(c, id)
}

func (h handlers) deleteStudyList(c *call) (nothing, error) {
	return nothing{}, h.Practice.DeleteList(c.ctx(), c.viewer, c.Param("list"))
}
