package blob

import (
	"fmt"
	"io/fs"
	"path/filepath"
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
