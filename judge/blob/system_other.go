//go:build !linux

package blob

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Sync makes all that was put durable, a file at a time.
func (s *Store) Sync() error {
	return filepath.WalkDir(s.dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return unlessGone(err)
		}
		file, err := os.OpenFile(name, os.O_WRONLY, 0)
		if err != nil {
			return unlessGone(err)
		}
		return errors.Join(file.Sync(), file.Close())
	})
}

func createNameless(string) (*os.File, error) { return nil, errors.ErrUnsupported }

func linkNameless(*os.File, string) error { return errors.ErrUnsupported }
