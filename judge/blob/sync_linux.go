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
