package site

import (
	"cmp"
	"context"
	"os"

	"github.com/duipai-oj/duipai/server/internal/queue"
)

func (s *Site) openQueue(ctx context.Context) (err error) {
	slots := s.config.Workers
	if s.config.Fleet.Broker.URL != "" && !s.config.Judge.Isolation().Available {
		slots = 0
	}
	if s.queue, err = queue.Open(ctx, s.store, slots, s.config.Logger); err != nil {
		return err
	}
	s.queue.Limit(cmp.Or(s.config.MaxQueue, queue.DefaultLimit), !s.config.NoRateLimit)
	name, _ := os.Hostname() // a name is only shown
	s.queue.DescribeLocal(func() queue.Worker {
		local := queue.Worker{Name: name, Isolation: s.config.Judge.Isolation()}
		for _, language := range s.config.Judge.Languages(ctx) {
			if language.Fault.IsZero() {
				local.Languages = append(local.Languages, language.ID)
			}
			if trouble := language.Trouble(); !trouble.IsZero() {
				local.Faults = append(local.Faults, trouble)
			}
		}
		return local
	})
	return nil
}
