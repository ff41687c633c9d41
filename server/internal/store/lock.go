package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// LockForServing keeps a second server out of a data folder: each would take the other's claims for abandoned.
func LockForServing(dir string) (unlock func(), err error) {
	unlock, err = lock(dir, "serve.lock", false)
	if errors.Is(err, unix.EWOULDBLOCK) {
		return nil, fmt.Errorf("another server is using the data folder %s; stop it, or choose another folder with --data", dir)
	}
	return unlock, err
}

// lock uses flock, which the kernel releases however the process ends.
func lock(dir, name string, wait bool) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("creating the data folder: %w", err)
	}
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, fmt.Errorf("the data folder is not writable: %w", err)
	}
	how := unix.LOCK_EX
	if !wait {
		how |= unix.LOCK_NB
	}
	if err := unix.Flock(int(file.Fd()), how); err != nil {
		return nil, errors.Join(fmt.Errorf("locking %s: %w", file.Name(), err), file.Close())
	}
	return func() {
		// Closing alone is not enough while a child between fork and exec shares the descriptor.
		_ = unix.Flock(int(file.Fd()), unix.LOCK_UN)
		_ = file.Close()
	}, nil
}

// LockFiles keeps the sweep of unused files, and other backups, away while a backup reads them.
// Without wait, it fails at once if another has the lock.
func LockFiles(dir string, wait bool) (unlock func(), err error) {
	return lock(dir, "files.lock", wait)
}
