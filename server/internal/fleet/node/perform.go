package node

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/worker"
	"github.com/duipai-oj/duipai/server/internal/fleet"
)

// errand is the work on one claim.
type errand struct {
	*node
	token string
	lease *lease
}

// perform gathers what a job needs, does it, and leaves the files that it made in the object store.
func (n *node) perform(ctx context.Context, job fleet.Job) (outcome worker.Outcome, err error) {
	e := errand{node: n, token: job.Token, lease: n.cache.lease()}
	defer e.lease.end()
	var task worker.Task
	if err := e.unwrap(ctx, job.Task, &task); err != nil {
		return outcome, err
	}
	b, err := e.prepare(ctx, task, job.Definition)
	if err != nil {
		return outcome, err
	}
	w := worker.Worker{
		Judge: n.config.Judge, Clinic: diagnose.New(n.config.Judge), Files: b.files, Drafts: b.drafts, Logger: n.config.Logger,
		Problem: func(context.Context, string, int64) (*problem.Problem, error) { return b.problem, nil },
	}
	outcome = w.Do(ctx, task, func(progress judge.Progress) {
		n.link.Tell(fleet.Progress, fleet.Advance{Token: job.Token, Progress: progress})
	})
	if !outcome.HostFault.IsZero() {
		e.lease.abandonBench()
	}
	return outcome, n.send(ctx, b.files, fleet.Outputs(task, outcome))
}

// send puts files into the object store, where all of them wait until the site has the report.
func (n *node) send(ctx context.Context, files *blob.Store, refs []blob.Ref) error {
	var size int64
	for _, ref := range refs {
		size += ref.Size
	}
	if err := n.link.Persist(ctx, func() error { return n.link.CheckRoom(ctx, size) }); err != nil {
		return err
	}
	return fleet.Each(ctx, refs, func(ctx context.Context, ref blob.Ref) error {
		return n.link.Persist(ctx, func() error { return n.link.UploadFile(ctx, files, ref) })
	})
}

// prepare gives a bench that has the task's files and, unless the task has a draft, its problem.
func (e errand) prepare(ctx context.Context, task worker.Task, parcel fleet.Parcel) (*bench, error) {
	key := task.Problem + " " + parcel.Hash
	switch {
	case task.Kind == worker.Vet || task.Kind == worker.Generate:
		key = ""
	case task.Draft != nil:
		encoded, err := json.Marshal(task.Draft)
		if err != nil {
			return nil, err
		}
		key = fleet.Wrap(encoded).Hash
	}
	b, err := e.lease.bench(key)
	if err != nil {
		return nil, err
	}
	if err := e.furnish(ctx, b, fleet.Inputs(task)); err != nil || task.Draft != nil {
		return b, err
	}
	b.preparing.Lock()
	loaded, needs := b.problem != nil, b.needs
	b.preparing.Unlock()
	if loaded {
		return b, e.gather(ctx, needs)
	}
	return b, e.load(ctx, b, parcel)
}

func (e errand) furnish(ctx context.Context, b *bench, refs []blob.Ref) error {
	if err := e.gather(ctx, refs); err != nil {
		return err
	}
	return b.furnish(e.cache.files, refs)
}

func (e errand) load(ctx context.Context, b *bench, parcel fleet.Parcel) error {
	var definition pack.Package
	if err := e.unwrap(ctx, parcel, &definition); err != nil {
		return err
	}
	p, needs, err := e.define(ctx, b, &definition)
	b.preparing.Lock()
	defer b.preparing.Unlock()
	if err == nil && b.problem == nil {
		b.problem, b.needs = p, needs
	}
	return err
}

// define also returns the files that the problem reads. One that the worker's own build has needs none.
func (e errand) define(ctx context.Context, b *bench, definition *pack.Package) (*problem.Problem, []blob.Ref, error) {
	if p := e.config.Problems.Unchanged(definition); p != nil {
		return p, nil, nil
	}
	needs := fleet.FilesOf(definition)
	if err := e.furnish(ctx, b, needs); err != nil {
		return nil, nil, err
	}
	p, err := e.config.Judge.Load(definition, b.files)
	return p, needs, err
}

func (e errand) unwrap(ctx context.Context, parcel fleet.Parcel, into any) error {
	return fleet.Unwrap(parcel, into, func(keep func(io.Reader) error) error { return e.fetch(ctx, parcel.Ref, keep) })
}

// gather has files in the cache, where they stay until the errand ends.
func (e errand) gather(ctx context.Context, refs []blob.Ref) error {
	return fleet.Each(ctx, refs, func(ctx context.Context, ref blob.Ref) error {
		return e.lease.take(ctx, ref, func(keep func(io.Reader) error) error { return e.fetch(ctx, ref, keep) })
	})
}

// fetch reads from the object store, and has the site put the file there if it is missing or damaged.
func (e errand) fetch(ctx context.Context, ref blob.Ref, keep func(io.Reader) error) error {
	err := e.link.Persist(ctx, func() error {
		damaged, err := e.link.Download(ctx, ref, keep)
		if err == nil || fleet.IsFinal(err) {
			return err
		}
		if err := e.want(ctx, fleet.Want{Token: e.token, Hash: ref.Hash, Damaged: damaged}); err != nil {
			return err
		}
		_, err = e.link.Download(ctx, ref, keep)
		return err
	})
	if err != nil {
		return fmt.Errorf("fetching the file %s: %w", ref.Hash, err)
	}
	return nil
}

func (e errand) want(ctx context.Context, want fleet.Want) error {
	for {
		supply, err := fleet.Ask[fleet.Supply](ctx, e.link, fleet.Wants, want, fleet.LostAfter)
		switch {
		case supply.Pending:
		case !supply.HostFault.IsZero():
			return fleet.Finalf("%w", &judge.HostError{Cause: supply.HostFault})
		case supply.Final:
			return fleet.Finalf("%s", supply.Failure)
		case supply.Failure != "":
			return errors.New(supply.Failure)
		default:
			return err
		}
	}
}
