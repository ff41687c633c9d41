package site

import "github.com/duipai-oj/duipai/server/internal/practice"

func (s *Site) assemblePractice() {
	s.Practice = &practice.Service{}
}
