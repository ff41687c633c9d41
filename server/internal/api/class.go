package api

import (
	"context"
	"net/http"
	"strconv"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/paging"
)

func (h handlers) courseRoutes() []route {
	const class, assignment = "/classes/{class}", "/classes/{class}/assignments/{id}"
	return append([]route{
		get("/classes", user, "The classes in which you have a role, newest first", h.classes).paged(),
		send(post, "/classes", author, "Make a class", http.StatusCreated, h.createClass),
		send(post, "/classes/join", user, "Join a class by its code", http.StatusOK, h.joinClass),
		get("/classes/news", user, "The first classes to which a teacher has added you, until you stay or leave", h.classNews).paged(),
		get("/classes/due", user, "Your assignments that have not closed, the nearest deadline first", h.dueAssignments).paged(),
		get(class, user, "A class", h.class),
		send(put, class, author, "Rename or archive a class", http.StatusOK, h.updateClass),
		act(remove, class, author, "Delete a class that has no students",
			http.StatusNoContent, onClass(h.Courses.Delete)),
		send(put, class+"/teacher", author, "Hand a class over to another teacher", http.StatusNoContent, h.handOverClass),
		act(post, class+"/stay", user, "Take a class out of your news", http.StatusNoContent, onClass(h.Courses.Stay)),
		act(post, class+"/leave", user, "Leave a class, unless its teacher made your account",
			http.StatusNoContent, onClass(h.Courses.Leave)),
		act(post, class+"/code", author, "Let students join, by a new code", http.StatusOK, h.classJoining(true)),
		act(remove, class+"/code", author, "Let nobody join", http.StatusOK, h.classJoining(false)),
		send(post, class+"/copy", author, "Copy a class's assignments to another term", http.StatusOK, h.copyClass),
		get(class+"/grades", user, "The gradebook; for a student, their own row", h.classGrades).paged(),
		get(class+"/export", user, "The grades or the code, for the staff", h.exportClass).
			withText("format", "xlsx (the default) or csv for grades, or zip for code."),

		get(class+"/students", user, "The roster, for the staff", h.classMembers(access.Student)).paged(),
		act(post, class+"/roster/preview", author, "Read the CSV or xlsx file in the body, and say what importing it would do", http.StatusOK, h.previewRoster).
			withText("prefix", "What the user names of new accounts start with.").
			withText("encoding", "That of a CSV file, such as gbk. By default it is told from the content.").takingFile(),
		send(post, class+"/roster", author, "Add all of the students or none, making accounts where need be", http.StatusOK, h.enrol),
		send(post, class+"/passwords", author, "Give new passwords to accounts that your roster made", http.StatusOK, h.resetClassPasswords),
		get(class+"/assistants", user, "The assistants, for the staff", h.classMembers(access.Assistant)).paged(),
		send(post, class+"/assistants", author, "Make a user an assistant", http.StatusNoContent, h.addAssistant),
		send(put, class+"/members/{member}", author, "Correct a student's number, name or section", http.StatusNoContent, h.setStudentDetails),
		act(remove, class+"/members/{member}", author, "Remove a student or an assistant", http.StatusNoContent, h.removeClassMember),

		get(class+"/assignments", user, "A class's assignments; for a student, those that have opened", h.assignments).paged(),
		send(post, class+"/assignments", author, "Set an assignment", http.StatusCreated, h.assign),
		get(assignment, user, "An assignment", h.assignment),
		send(put, assignment, author, "Replace an assignment", http.StatusOK, h.assign),
		act(remove, assignment, author, "Delete an assignment", http.StatusNoContent, h.unassign),
		get(assignment+"/grades", user, "The gradebook of one assignment", h.classGrades).paged(),
		get(assignment+"/export", user, "One assignment's grades or code, for the staff", h.exportClass).
			withText("format", "xlsx (the default) or csv for grades, or zip for code."),
		send(put, assignment+"/extensions/{member}", user, "Give a student a deadline of their own, for the staff", http.StatusNoContent, h.extend),
		act(remove, assignment+"/extensions/{member}", user, "Take that away", http.StatusNoContent, h.revokeExtension),
		get(assignment+"/problems/{slug}/submissions", user, "The submissions that count, for the staff", h.countingSubmissions).paged(),
		get(assignment+"/submissions/{submission}", user, "The code of one of them", h.countingSource),
	}, h.insightRoutes()...)
}

// idOf reads an id in the path. One that is no number becomes one that nothing has, and one that the route lacks is 0.
func (c *call) idOf(name string) int64 {
	id, _ := strconv.ParseInt(c.Param(name), 10, 64)
	if id <= 0 && c.Param(name) != "" {
		return -1
	}
	return id
}

// pageOf pages a list that a rule gave whole, unless it gave an error.
func pageOf[From, To any](c *call, all []From, err error, convert func(From) To) (list[To], error) {
	if err != nil {
		return list[To]{}, err
	}
	page, err := paging.Slice(all, c.page)
	return listOf(page, convert), err
}

type classReply struct {
	ID       int64       `json:"id"`
	Name     string      `json:"name"`
	Term     string      `json:"term"`
	Zone     string      `json:"time_zone"`
	Teacher  string      `json:"teacher"`
	Students int         `json:"students"`
	Role     access.Role `json:"role" doc:"Yours: teacher, assistant or student."`
	Code     *string     `json:"code" doc:"What joins it. null for students, and while nobody may join."`
	Archived bool        `json:"archived"`
}

func classReplyOf(c classroom.Class) classReply {
	return classReply{
		ID: c.ID, Name: c.Name, Term: c.Term, Zone: c.Zone.String(), Teacher: c.Teacher, Students: c.Students, Role: c.Role, Code: unlessZero(c.Code), Archived: c.Archived,
	}
}

func replyWithClass(class classroom.Class, err error) (classReply, error) {
	return classReplyOf(class), err
}

func (h handlers) classes(c *call) (list[classReply], error) {
	classes, err := h.Courses.Classes(c.ctx(), c.viewer)
	return pageOf(c, classes, err, classReplyOf)
}

func (h handlers) class(c *call) (classReply, error) {
	return replyWithClass(h.Courses.Class(c.ctx(), c.viewer, c.idOf("class"), access.Student))
}

func (h handlers) createClass(c *call, body classroom.About) (classReply, error) {
	return replyWithClass(h.Courses.Create(c.ctx(), c.viewer, body))
}

func (h handlers) updateClass(c *call, body classroom.About) (classReply, error) {
	return replyWithClass(h.Courses.Update(c.ctx(), c.viewer, c.idOf("class"), body))
}

// onClass is onID for a class.
func onClass(rule func(context.Context, access.Viewer, int64) error) func(*call) (nothing, error) {
	return func(c *call) (nothing, error) { return nothing{}, rule(c.ctx(), c.viewer, c.idOf("class")) }
}

type successor struct {
	User string `json:"user" doc:"The name of a teacher or an admin."`
}

func (h handlers) handOverClass(c *call, body successor) (nothing, error) {
	return nothing{}, h.Courses.HandOver(c.ctx(), c.viewer, c.idOf("class"), body.User)
}

func (h handlers) classNews(c *call) (list[classReply], error) {
	classes, err := h.Courses.News(c.ctx(), c.viewer)
	return pageOf(c, classes, err, classReplyOf)
}

func (h handlers) classJoining(open bool) func(*call) (classReply, error) {
	return func(c *call) (classReply, error) {
		return replyWithClass(h.Courses.SetJoining(c.ctx(), c.viewer, c.idOf("class"), open))
	}
}

func (h handlers) joinClass(c *call, body classroom.Application) (classReply, error) {
	return replyWithClass(h.Courses.Join(c.ctx(), c.viewer, body))
}

func (h handlers) copyClass(c *call, next classroom.NextTerm) (classReply, error) {
	return replyWithClass(h.Courses.Copy(c.ctx(), c.viewer, c.idOf("class"), next))
}
