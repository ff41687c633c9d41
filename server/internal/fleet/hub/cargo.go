package hub

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/fleet"
)

// cargo is a task or a definition as it travels, with the files that a worker may ask for on its account.
type cargo struct {
	content []byte
	parcel  fleet.Parcel
	files   map[string]blob.Ref
}

type revisionKey struct {
	slug     string
	revision int64
}

func newCargo(message any, files []blob.Ref) (*cargo, error) {
	content, err := json.Marshal(message)
	c := &cargo{content: content, parcel: fleet.Wrap(content), files: make(map[string]blob.Ref, len(files))}
	for _, ref := range files {
		c.files[ref.Hash] = ref
	}
	return c, err
}

func (h *Hub) load(ctx context.Context, m *mission) (err error) {
	m.own, err = newCargo(m.task, fleet.Inputs(m.task))
	if err != nil {
		return err
	}
	if m.task.Draft != nil {
		return h.config.BuiltIns.PutFilesOf(m.task.Draft, h.config.Files)
	}
	key := revisionKey{m.task.Problem, m.task.Revision}
	if m.problem, _ = h.definitions.Get(key); m.problem != nil {
		return nil
	}
	definition, err := h.config.Define(ctx, key.slug, key.revision)
	if err != nil {
		return err
	}
	if err := h.config.BuiltIns.PutFilesOf(definition, h.config.Files); err != nil {
		return err
	}
	if m.problem, err = newCargo(definition, fleet.FilesOf(definition)); err == nil {
		h.definitions.Add(key, m.problem)
	}
	return err
}

// supply puts a file into the object store, if a claim that is out needs it. Workers that want the same one share an upload.
func (h *Hub) supply(ctx context.Context, want fleet.Want) fleet.Supply {
	h.mu.Lock()
	m := h.missions[want.Token]
	h.mu.Unlock()
	if m == nil {
		return fleet.Supply{Failure: "the claim has ended", Final: true}
	}
	upload := h.uploader(ctx, m, want)
	if upload == nil {
		return fleet.Supply{Failure: "the job has no such file", Final: true}
	}
	uploaded := h.uploads.DoChan(want.Hash, func() (any, error) {
		// Replacing a copy that has just arrived would break off another worker's reading of it.
		if h.link.Holds(ctx, want.Hash, want.Damaged) {
			return nil, nil
		}
		return nil, upload()
	})
	select {
	case result := <-uploaded:
		if result.Err == nil {
			return fleet.Supply{}
		}
		h.link.Complain("putting a file into the object store", result.Err)
		h.suspect.Store(true)
		return unsupplied(result.Err)
	case <-time.After(h.link.Beats(fleet.LostAfter / 2)):
		return fleet.Supply{Pending: true}
	}
}

func unsupplied(err error) fleet.Supply {
	supply := fleet.Supply{Failure: err.Error(), Final: fleet.IsFinal(err)}
	if _, ofFile := errors.AsType[*fs.PathError](err); ofFile || errors.Is(err, blob.ErrDamaged) {
		supply.HostFault = phrase.New("the site cannot read a problem's stored file; restore it from a backup: %v",
			"站点无法读取题目所存储的文件，请从备份中恢复：%v", err)
	}
	return supply
}

// uploader returns nil if the mission has no such file.
func (h *Hub) uploader(ctx context.Context, m *mission, want fleet.Want) func() error {
	for _, c := range []*cargo{m.own, m.problem} {
		if c == nil {
			continue
		}
		if c.parcel.Hash == want.Hash {
			return func() error { return h.link.Upload(ctx, c.parcel.Ref, bytes.NewReader(c.content)) }
		}
		if ref, named := c.files[want.Hash]; named {
			return func() error {
				if want.Damaged != "" {
					if err := h.config.Files.Verify(ref); err != nil {
						return fmt.Errorf("the site's own copy: %w", err)
					}
				}
				return h.link.UploadFile(ctx, h.config.Files, ref)
			}
		}
	}
	return nil
}
