package blob

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// List returns every file in the store, in the order of their hashes.
func (s *Store) List() ([]Ref, error) {
	var refs []Ref
	err := filepath.WalkDir(s.dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return unlessGone(err)
		}
		ref := Ref{Hash: filepath.Base(filepath.Dir(name)) + entry.Name()}
		info, err := entry.Info()
		if err == nil && s.Path(ref) == name {
			ref.Size = info.Size()
			refs = append(refs, ref)
		}
		return unlessGone(err)
	})
	if err != nil {
		return nil, fmt.Errorf("listing stored files: %w", err)
	}
	return refs, nil
}

// Sweep deletes the files that keep does not want, and those that an interrupted Put left, and
// returns how many there were. It spares any that was put within olderThan, since
// whoever put it may not have recorded it yet.
func (s *Store) Sweep(keep func(hash string) bool, olderThan time.Duration) (int, error) {
	cutoff := time.Now().Add(-olderThan)
	removed := 0
	err := filepath.WalkDir(s.dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return unlessGone(err)
		}
		hash := filepath.Base(filepath.Dir(name)) + entry.Name()
		unwanted := strings.HasPrefix(entry.Name(), incomingPrefix) || (s.Path(Ref{Hash: hash}) == name && !keep(hash))
		if !unwanted || !modifiedBefore(name, cutoff) {
			return nil
		}
		// A Put may refresh the file at any moment, so its age only counts once it is out of reach.
		aside := filepath.Join(s.dir, incomingPrefix+hash)
		if err := os.Rename(name, aside); err != nil {
			return unlessGone(err)
		}
		if !modifiedBefore(aside, cutoff) {
			return unlessGone(os.Rename(aside, name))
		}
		removed++
		return unlessGone(os.Remove(aside))
	})
	if err != nil {
		return removed, fmt.Errorf("sweeping stored files: %w", err)
	}
	return removed, nil
}

func modifiedBefore(name string, cutoff time.Time) bool {
	info, err := os.Stat(name)
	return err == nil && info.ModTime().Before(cutoff)
}

// unlessGone forgives a file that another process has moved.
func unlessGone(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
