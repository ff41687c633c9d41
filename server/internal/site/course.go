package site

import "github.com/duipai-oj/duipai/server/internal/course"

func (s *Site) assembleCourses() {
	s.Courses = &course.Service{}
}
