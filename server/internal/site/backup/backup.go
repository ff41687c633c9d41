// Package backup writes a whole site as one zip, and makes a site of one.
//
// The zip holds manifestName, the database under its own name, and each stored file as files/HASH.
package backup

import (
	"archive/zip"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const (
	manifestName  = "duipai-backup.json"
	formatVersion = 1
	filePrefix    = "files/"
	snapshotName  = store.FileName + ".backup"
)

type manifest struct {
	Version int       `json:"version"`
	MadeAt  time.Time `json:"made_at"`
}

// Progress is told how many bytes have been copied, and of how many.
type Progress func(done, total int64)

// Write copies a site as it stands at one moment, whether or not it is being served.
func Write(ctx context.Context, dataDir string, w io.Writer, progress Progress) (err error) {
	if _, err := os.Stat(filepath.Join(dataDir, store.FileName)); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no site in %s; name its folder with --data", dataDir)
	} else if err != nil {
		return fmt.Errorf("%w; make the backup as the user who runs the server", err)
	}
	// A file is stored before any row names it, and only the sweep deletes one. So
	// the files that are listed after the snapshot include all that the snapshot names.
	unlock, err := store.LockFiles(dataDir, true)
	if err != nil {
		return err
	}
	defer unlock()
	defer func() { err = errors.Join(err, RemoveSnapshot(dataDir)) }()
	snapshot := filepath.Join(dataDir, snapshotName)
	if err := store.Snapshot(ctx, dataDir, snapshot); err != nil {
		return fmt.Errorf("copying the database within the data folder: %w", err)
	}
	parts, total, err := listParts(ctx, dataDir, snapshot)
	if err != nil {
		return err
	}

	archive, now := zip.NewWriter(w), time.Now().UTC()
	// A busy site has little processor to spare.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	create := func(name string) (io.Writer, error) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now}
		header.SetMode(0o600)
		return archive.CreateHeader(header)
	}
	entry, err := create(manifestName)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(entry).Encode(manifest{formatVersion, now}); err != nil {
		return err
	}
	copied := &meter{ctx: ctx, total: total, progress: progress}
	for _, p := range parts {
		if entry, err = create(p.name); err != nil {
			return err
		}
		file, err := os.Open(p.path)
		if err != nil {
			return err
		}
		_, err = io.Copy(entry, io.TeeReader(file, copied))
		if err := errors.Join(err, file.Close()); err != nil {
			return fmt.Errorf("copying %s: %w", p.name, err)
		}
	}
	return archive.Close()
}

type part struct{ name, path string }

// listParts checks all that a restore will, so that a fault shows while the site is there to be mended.
func listParts(ctx context.Context, dataDir, snapshot string) (parts []part, total int64, err error) {
	info, err := os.Stat(snapshot)
	if err != nil {
		return nil, 0, err
	}
	needed, err := store.Inspect(ctx, snapshot)
	if err != nil {
		return nil, 0, err
	}
	files, err := blob.Open(filepath.Join(dataDir, store.FilesFolder))
	if err != nil {
		return nil, 0, err
	}
	refs, err := files.List()
	if err != nil {
		return nil, 0, err
	}
	parts, total = []part{{store.FileName, snapshot}}, info.Size()
	sound := map[string]bool{}
	for _, ref := range refs {
		if err := context.Cause(ctx); err != nil {
			return nil, 0, err
		}
		// A power cut may leave a part of a file that nothing names yet.
		if err := files.Verify(ref); errors.Is(err, blob.ErrDamaged) {
			continue
		} else if err != nil {
			return nil, 0, err
		}
		parts, total, sound[ref.Hash] = append(parts, part{filePrefix + ref.Hash, files.Path(ref)}), total+ref.Size, true
	}
	for _, hash := range needed {
		if !sound[hash] {
			return nil, 0, fmt.Errorf("%s, which a problem needs, is missing or damaged; replace it with %s from an earlier backup",
				files.Path(blob.Ref{Hash: hash}), filePrefix+hash)
		}
	}
	return parts, total, nil
}

// RemoveSnapshot deletes what a killed backup left. The caller holds store.LockFiles.
func RemoveSnapshot(dataDir string) error {
	snapshot := filepath.Join(dataDir, snapshotName)
	return errors.Join(os.RemoveAll(snapshot), os.RemoveAll(snapshot+"-journal"))
}

// meter counts what is written to it, and fails once its context has ended.
type meter struct {
	ctx         context.Context
	done, total int64
	progress    Progress
}

func (m *meter) Write(copied []byte) (int, error) {
	if m.done += int64(len(copied)); m.progress != nil {
		m.progress(m.done, m.total)
	}
	return len(copied), context.Cause(m.ctx)
}
