package site

import (
	"github.com/duipai-oj/duipai/server/internal/misconception"
	"github.com/duipai-oj/duipai/server/internal/similarity"
)

func (s *Site) assembleInsights() {
	s.Misconceptions = misconception.New(s.store, s.queue, s.Catalog, s.Courses)
	s.Similarity = similarity.New(s.store, s.Catalog, s.Courses)
	s.chores = append(s.chores, s.Misconceptions.Serve)
}
