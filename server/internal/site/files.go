package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/site/backup"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// incomingFolder holds uploads while they are read.
const incomingFolder = "incoming"

const (
	sweepInterval = time.Hour
	// sweepGrace spares the files of an import or a publication that is under way, here or in another process.
	sweepGrace = 6 * time.Hour
)

func openFiles(dataDir string) (*blob.Store, error) {
	files, err := blob.Open(filepath.Join(dataDir, store.FilesFolder))
	if err != nil {
		return nil, fmt.Errorf("opening the folder of files: %w", err)
	}
	return files, nil
}

// emptyIncoming drops the uploads that a dead server was receiving.
// The folder stays, as a full disk could not make another.
func emptyIncoming(dataDir string) error {
	dir := filepath.Join(dataDir, incomingFolder)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	left, err := os.ReadDir(dir)
	for _, upload := range left {
		err = errors.Join(err, os.RemoveAll(filepath.Join(dir, upload.Name())))
	}
	return err
}

func (s *Site) keepSweeping(ctx context.Context) {
	for ctx.Err() == nil {
		if err := s.sweep(ctx); err != nil && ctx.Err() == nil {
			s.config.Logger.Error("sweeping unused files", "error", err)
		}
		select {
		case <-time.After(sweepInterval):
		case <-ctx.Done():
		}
	}
}

// sweep deletes the files that no revision, draft or preview refers to.
func (s *Site) sweep(ctx context.Context) error {
	s.drafts.Forget()
	err := s.store.WriteRelaxed(ctx, func(tx store.Tx) error { return tx.RemoveTestBatchesBefore(tx.Now().Add(-authoring.BatchLife)) })
	if err != nil {
		return err
	}
	unlock, err := store.LockFiles(s.config.DataDir, false)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return nil // A backup is reading them.
	} else if err != nil {
		return err
	}
	defer unlock()
	if err := backup.RemoveSnapshot(s.config.DataDir); err != nil {
		return err
	}
	hashes, err := s.store.Read(ctx).FileHashes()
	if err != nil {
		return err
	}
	wanted := make(map[string]bool, len(hashes))
	for _, hash := range hashes {
		wanted[hash] = true
	}
	// A package that uses a built-in has its files without naming them.
	for _, builtIn := range s.config.Problems {
		for _, ref := range builtIn.Package().Files() {
			wanted[ref.Hash] = true
		}
	}
	_, err = s.files.Sweep(func(hash string) bool { return wanted[hash] }, sweepGrace)
	return err
}
