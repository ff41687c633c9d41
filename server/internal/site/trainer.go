package site

import "github.com/duipai-oj/duipai/server/internal/trainer"

func (s *Site) assembleTrainer() {
	s.Trainer = trainer.New(s.store, s.config.RateLimit)
}
