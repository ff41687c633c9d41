package queue

import (
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// pin gives a task that names no revision the newest one or, if there is none yet, the draft.
func pin(q store.Queries, task worker.Task) (worker.Task, error) {
	if task.Revision != 0 || task.Draft != nil {
		return task, nil
	}
	recorded, err := q.Problem(0, task.Problem)
	if task.Revision = recorded.Revision; err != nil || task.Revision != 0 {
		return task, err
	}
	draft, found, err := q.Draft(task.Problem)
	if found {
		task.Draft, task.DraftVersion = &draft.Content.Package, draft.Version
	}
	return task, err
}
