package api

import (
	"time"

	"github.com/duipai-oj/duipai/server/internal/contest"
)

type contestPerson struct {
	User    string `json:"user"`
	Invited bool   `json:"invited"`
	Joined  bool   `json:"joined"`
}

func (h handlers) contestPeople(c *call, found contest.Contest) (list[contestPerson], error) {
	people, err := h.Contests.People(c.ctx(), found)
	return pageOf(c, people, err, func(p contest.Person) contestPerson {
		return contestPerson{User: p.Name, Invited: p.Invited, Joined: p.Joined}
	})
}

type invitationReply struct {
	Invited int64 `json:"invited" doc:"How many had no invitation before."`
}

func (h handlers) inviteToContest(c *call, body contest.Invitation) (invitationReply, error) {
	added, err := h.Contests.Invite(c.ctx(), c.viewer, c.id, body)
	return invitationReply{Invited: added}, err
}

func (h handlers) removeFromContest(c *call) (nothing, error) {
	return nothing{}, h.Contests.Remove(c.ctx(), c.viewer, c.id, c.Param("user"))
}

func (h handlers) handOverContest(c *call, body successor) (nothing, error) {
	return nothing{}, h.Contests.HandOver(c.ctx(), c.viewer, c.id, body.User)
}

func (h handlers) rejudgeInContest(newest bool) func(*call) (rejudgeReply, error) {
	return func(c *call) (rejudgeReply, error) {
		queued, err := h.Contests.Rejudge(c.ctx(), c.viewer, c.id, c.slug, newest)
		return rejudgeReply{Queued: queued}, err
	}
}

type clarificationReply struct {
	ID         int64      `json:"id"`
	Asker      *string    `json:"asker" doc:"null but for the asker and the managers."`
	Label      *string    `json:"label" doc:"That of the problem which it is about."`
	Question   *string    `json:"question" doc:"null in an announcement."`
	Answer     *string    `json:"answer"`
	Public     bool       `json:"public" doc:"All contestants see it."`
	CreatedAt  time.Time  `json:"created_at"`
	AnsweredAt *time.Time `json:"answered_at"`
}

func showClarification(c contest.Clarification) clarificationReply {
	return clarificationReply{
		ID: c.ID, Asker: unlessZero(c.Asker), Label: unlessZero(c.Label), Question: unlessZero(c.Question), Answer: unlessZero(c.Answer),
		Public: c.Public, CreatedAt: c.CreatedAt.UTC(), AnsweredAt: unlessZero(c.AnsweredAt.UTC()),
	}
}

func (h handlers) clarifications(c *call, found contest.Contest) (list[clarificationReply], error) {
	page, err := h.Contests.Clarifications(c.ctx(), found, c.page)
	return listOf(page, showClarification), err
}

func postClarification(rule contest.PostMessage) func(*call, contest.Message) (clarificationReply, error) {
	return func(c *call, body contest.Message) (clarificationReply, error) {
		posted, err := rule(c.ctx(), c.viewer, c.id, body)
		return showClarification(posted), err
	}
}

type clarificationAnswer struct {
	Text   string `json:"text"`
	Public bool   `json:"public,omitempty" doc:"Show the question and its answer to all contestants, without who asked."`
}

func (h handlers) answerClarification(c *call, body clarificationAnswer) (nothing, error) {
	return nothing{}, h.Contests.Answer(c.ctx(), c.viewer, c.id, c.idOf("clarification"), body.Text, body.Public)
}
