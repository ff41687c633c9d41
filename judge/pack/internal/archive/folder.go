package archive

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

func (a *Archive) indexFolder(dir string) error {
	// The kernel keeps reads inside an os.Root, even if the folder changes meanwhile.
	root, err := os.OpenRoot(dir)
	if err != nil {
		return unreadable(dir, err)
	}
	a.closer = root
	top := newFolder(nil)
	if err := a.list(root, top, ".", 0); err != nil {
		return err
	}
	return a.grow(top)
}

func (a *Archive) list(root *os.Root, folder *node, dir string, depth int) error {
	if depth > maxDepth {
		return tooDeep(dir)
	}
	handle, err := root.Open(dir)
	if err != nil {
		return unreadable(dir, err)
	}
	defer func() { _ = handle.Close() }()
	entries, err := handle.ReadDir(MaxEntries + 1)
	if err != nil && !errors.Is(err, io.EOF) {
		return unreadable(dir, err)
	}
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if IsJunk(entry.Name()) {
			a.Junk = append(a.Junk, a.fileName(name))
			continue
		}
		info, err := entry.Info()
		if err != nil {
			return unreadable(name, err)
		}
		if err := a.budget.admit(uint64(info.Size())); err != nil {
			return err
		}
		child := &node{parent: folder, size: info.Size()}
		switch {
		case info.IsDir():
			child = newFolder(folder)
			err = a.list(root, child, name, depth+1)
		case info.Mode()&fs.ModeSymlink != 0:
			child.link, err = a.readLink(root, name)
		case info.Mode().IsRegular():
			child.open = func() (io.ReadCloser, error) { return root.Open(name) }
		default:
			child.open = func() (io.ReadCloser, error) { return nil, irregular(name) }
		}
		if err != nil {
			return err
		}
		folder.children[a.fileName(entry.Name())] = child
	}
	return nil
}

// readLink makes an absolute target relative, since it may well lie inside the folder.
func (a *Archive) readLink(root *os.Root, name string) (string, error) {
	target, err := root.Readlink(name)
	if err != nil {
		return "", unreadable(name, err)
	}
	if from, err := filepath.Abs(filepath.Join(root.Name(), path.Dir(name))); err == nil && filepath.IsAbs(target) {
		if relative, err := filepath.Rel(from, target); err == nil {
			target = relative
		}
	}
	return a.fileName(target), nil
}
