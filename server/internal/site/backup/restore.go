package backup

import (
	"archive/zip"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Restore makes a site in an empty data folder. If it fails, the folder holds no site.
func Restore(ctx context.Context, dataDir, path string, progress Progress) error {
	archive, err := zip.OpenReader(path)
	if errors.Is(err, zip.ErrFormat) {
		return fmt.Errorf("%s is not a whole zip: it is no backup, or was cut short", path)
	} else if err != nil {
		return err
	}
	defer func() { _ = archive.Close() }()
	if err := checkManifest(&archive.Reader); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	// Once before the lock, whose file would be an intrusion in a folder of something else.
	if err := requireEmpty(dataDir); err != nil {
		return err
	}
	unlock, err := store.LockForServing(dataDir)
	if err != nil {
		return err
	}
	defer unlock()
	if err := requireEmpty(dataDir); err != nil {
		return err
	}
	database := filepath.Join(dataDir, store.RestoringName)
	if err := unpack(ctx, &archive.Reader, dataDir, database, progress); err != nil {
		return errors.Join(fmt.Errorf("restoring %s: %w", path, err), os.RemoveAll(filepath.Join(dataDir, store.FilesFolder)), os.RemoveAll(database))
	}
	if err := os.Rename(database, filepath.Join(dataDir, store.FileName)); err != nil {
		return err
	}
	folder, err := os.Open(dataDir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func checkManifest(archive *zip.Reader) error {
	file, err := archive.Open(manifestName)
	if err != nil {
		return fmt.Errorf("it has no %s, so `duipai backup` did not make it; a problem package is added with `duipai import`", manifestName)
	}
	defer func() { _ = file.Close() }()
	var m manifest
	if err := json.NewDecoder(io.LimitReader(file, 1<<20)).Decode(&m); err != nil {
		return fmt.Errorf("%s is damaged: %w", manifestName, err)
	}
	if m.Version != formatVersion {
		return fmt.Errorf("its format is version %d, which this Duipai does not read; upgrade this one", m.Version)
	}
	return nil
}

// requireEmpty lets a folder hold locks, and what a restore that was killed left.
func requireEmpty(dataDir string) error {
	entries, err := os.ReadDir(dataDir)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	harmless := []string{"lost+found", "serve.lock", "migrate.lock", "files.lock", store.ReserveName}
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return e.Name() == store.RestoringName }) {
		harmless = append(harmless, store.RestoringName, store.FilesFolder)
	}
	for _, entry := range entries {
		if !slices.Contains(harmless, entry.Name()) {
			return fmt.Errorf("%s is not empty (it holds %s), and a restore replaces nothing; move it aside, or name another folder with --data", dataDir, entry.Name())
		}
	}
	return nil
}

func unpack(ctx context.Context, archive *zip.Reader, dataDir, database string, progress Progress) error {
	// It is made first, as the mark of an unfinished restore.
	target, err := os.OpenFile(database, os.O_CREATE|os.O_TRUNC|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	defer func() { _ = target.Close() }()
	files, err := blob.Open(filepath.Join(dataDir, store.FilesFolder))
	if err != nil {
		return err
	}
	copied, hasDatabase := &meter{ctx: ctx, progress: progress}, false
	for _, entry := range archive.File {
		copied.total += int64(entry.UncompressedSize64)
	}
	for _, entry := range archive.File {
		content, err := entry.Open()
		if err != nil {
			return fmt.Errorf("%s: %w", entry.Name, err)
		}
		// No name in the zip is used as a path.
		if hash, isFile := strings.CutPrefix(entry.Name, filePrefix); isFile && hash != "" {
			var ref blob.Ref
			if ref, err = files.Put(io.TeeReader(content, copied)); err == nil && ref.Hash != hash {
				err = blob.ErrDamaged
			}
		} else if entry.Name == store.FileName && !hasDatabase {
			_, err = io.Copy(target, io.TeeReader(content, copied))
			hasDatabase = true
		}
		if err := cmp.Or(err, content.Close()); err != nil {
			return fmt.Errorf("%s: %w", entry.Name, err)
		}
	}
	if !hasDatabase {
		return fmt.Errorf("it has no %s", store.FileName)
	}
	hashes, err := store.Inspect(ctx, database)
	if err != nil {
		return err
	}
	for _, hash := range hashes {
		if _, err := os.Stat(files.Path(blob.Ref{Hash: hash})); err != nil {
			return fmt.Errorf("it lacks the file %s, which a problem needs", hash)
		}
	}
	if err := target.Sync(); err != nil {
		return err
	}
	return files.Sync()
}
