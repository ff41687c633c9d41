package site

import "github.com/duipai-oj/duipai/server/internal/course"

func (s *Site) assembleCourses() {
	s.Courses = course.New(s.store, s.Catalog, s.Settings, s.config.RateLimit)
	s.assembleInsights()
}
