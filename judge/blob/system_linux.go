package blob

import (
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// Sync makes all that was put durable. It flushes the file system once, however many files there are.
func (s *Store) Sync() error {
	dir, err := os.Open(s.dir)
	if err == nil {
		err = errors.Join(unix.Syncfs(int(dir.Fd())), dir.Close())
	}
	if err != nil {
		return fmt.Errorf("flushing stored files: %w", err)
	}
	return nil
}

func createNameless(dir string) (*os.File, error) {
	return os.OpenFile(dir, unix.O_TMPFILE|os.O_WRONLY, 0o600)
}

func linkNameless(file *os.File, path string) error {
	if err := unix.Linkat(unix.AT_FDCWD, fmt.Sprint("/proc/self/fd/", file.Fd()), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
		return fmt.Errorf("storing %s: %w", path, err)
	}
	return nil
}
