package site

import (
	"context"
	"runtime/metrics"
	"time"
)

const (
	// restAfter is how long the workers must have been idle before memory is given back.
	restAfter = 30 * time.Second
	// worthFreeing is how much must have been allocated since the last time, so that a site that nobody uses does nothing.
	worthFreeing = 8 << 20
)

// keepResting gives back the memory of a busy spell. Left alone, the caches would stay full, and Go would keep as much again.
func (s *Site) keepResting(ctx context.Context) {
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	var freedAt uint64
	for s.queue.AwaitIdle(ctx, restAfter) == nil {
		if metrics.Read(allocated); allocated[0].Value.Uint64()-freedAt > worthFreeing {
			s.store.Rest(ctx)
			s.config.Judge.FreeMemory()
			freedAt = allocated[0].Value.Uint64()
		}
		select {
		case <-time.After(restAfter):
		case <-ctx.Done():
		}
	}
}
