package kit

import (
	"context"
	"sync"
)

// turns lets the requests that share a name run one at a time. The zero value is ready.
type turns struct {
	// taken has a channel for each name, which is closed when the turn ends.
	taken sync.Map
}

func (t *turns) take(ctx context.Context, name string) (release func(), err error) {
	ended := make(chan struct{})
	for {
		other, busy := t.taken.LoadOrStore(name, ended)
		if !busy {
			return func() {
				t.taken.Delete(name)
				close(ended)
			}, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
