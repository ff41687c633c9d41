package web

import (
	"slices"

	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/course"
)

// courseFamilies are the messages whose names are put together.
func courseFamilies() []string {
	return slices.Concat(
		family("course_role.", access.Student, access.Assistant, access.Teacher),
		family("course_phase.", course.Upcoming, course.Open, course.Late, course.Closed),
		family("course_action.", rosterPreviewView{}.Actions()...),
		insightFamilies(),
	)
}
