package site

import "github.com/duipai-oj/duipai/server/internal/contest"

func (s *Site) assembleContests() {
	s.Contests = &contest.Service{}
}
