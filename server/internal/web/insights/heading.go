package insights

import (
	"github.com/duipai-oj/duipai/server/internal/classroom"
	"github.com/duipai-oj/duipai/server/internal/web/classes"
)

// heading is what the pages about one problem of an assignment start with.
type heading struct {
	classroom.Work
	// Tab is the last part of the page's address.
	Tab string
}

// AssignmentPath is the address of the assignment.
func (h heading) AssignmentPath() string {
	return classes.AssignmentPath(h.Class.ID, h.Assignment.ID)
}

// Frame is the class, as its own pages have it.
func (h heading) Frame() classes.Frame { return classes.Frame{Class: h.Class} }

// Path is what the addresses of both tabs start with.
func (h heading) Path() string { return h.AssignmentPath() + "/problems/" + h.Problem.Slug }
