package sitetest

import (
	"net/http"
	"time"
)

// Homework is a class with one open assignment.
type Homework struct {
	Teacher Client
	// Path is the assignment's, on pages and in the API alike.
	Path string
	site *Site
	code string
}

// Homework has a teacher make a class, and set it the problems.
func (s *Site) Homework(teacher Client, slugs ...string) Homework {
	s.t.Helper()
	class := "/classes/" + teacher.Call("POST /classes", Fields{"name": "Programming"}).Is(http.StatusCreated).At("id")
	var problems []Fields
	for _, slug := range slugs {
		problems = append(problems, Fields{"slug": slug})
	}
	assignment := Fields{"title": "Week 1", "due_at": time.Now().Add(24 * time.Hour).Format(time.RFC3339), "problems": problems}
	return Homework{
		Teacher: teacher, site: s, code: teacher.Call("POST "+class+"/code", nil).Is(http.StatusOK).At("code"),
		Path: class + "/assignments/" + teacher.Call("POST "+class+"/assignments", assignment).Is(http.StatusCreated).At("id"),
	}
}

// Student makes an account that has joined the class.
func (h Homework) Student(name string) Client {
	h.site.t.Helper()
	student := h.site.Learner(name)
	student.Call("POST /classes/join", Fields{"code": h.code}).Is(http.StatusOK)
	return student
}
