package site

import "github.com/duipai-oj/duipai/server/internal/monitor"

func (s *Site) assembleMonitor() {
	s.Monitor = monitor.New(s.store, s.queue)
	s.queue.Observe(s.Monitor.ObserveTask)
}
