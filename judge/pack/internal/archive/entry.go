package archive

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Entry is a file or a folder. A nil Entry is one that does not exist, and has no children.
type Entry struct {
	// Path is from the root, whose own is empty.
	Name, Path string
	Size       int64

	folder   bool
	children []*Entry
	open     func() (io.ReadCloser, error)
	budget   *budget
	// refusal is why nothing that holds this entry may be imported.
	refusal error
}

// IsDir reports whether e is a folder.
func (e *Entry) IsDir() bool { return e != nil && e.folder }

// IsFile reports whether e is a file.
func (e *Entry) IsFile() bool { return e != nil && !e.folder }

// Children are ordered by name. The caller must not change the slice.
func (e *Entry) Children() []*Entry {
	if e == nil {
		return nil
	}
	return e.children
}

// At returns the first of the paths beneath e that exists, or nil.
func (e *Entry) At(paths ...string) *Entry {
	for _, path := range paths {
		if found := e.descend(path); found != nil && found != e {
			return found
		}
	}
	return nil
}

func (e *Entry) descend(path string) *Entry {
	for name := range strings.FieldsFuncSeq(path, isSeparator) {
		if name == "." {
			continue
		}
		i, ok := slices.BinarySearchFunc(e.Children(), name, func(child *Entry, name string) int { return strings.Compare(child.Name, name) })
		if !ok {
			return nil
		}
		e = e.children[i]
	}
	return e
}

func isSeparator(r rune) bool { return r == '/' || r == '\\' }

// Files lists the files at or beneath e, ordered by name.
func (e *Entry) Files() []*Entry { return e.appendFiles(nil) }

func (e *Entry) appendFiles(files []*Entry) []*Entry {
	if e.IsFile() {
		return append(files, e)
	}
	for _, child := range e.Children() {
		files = child.appendFiles(files)
	}
	return files
}

// Within returns e's path from a folder that holds it, or its name if it is that entry itself.
func (e *Entry) Within(folder *Entry) string {
	if e == folder {
		return e.Name
	}
	return strings.TrimPrefix(e.Path, folder.Path+"/")
}

// Refusal names the first link at or beneath e that leaves the upload or goes round in a circle.
func (e *Entry) Refusal() error {
	for _, file := range e.Files() {
		if file.refusal != nil {
			return file.refusal
		}
	}
	return nil
}

// Open starts reading a file.
func (e *Entry) Open() (io.ReadCloser, error) {
	switch {
	case e.refusal != nil:
		return nil, e.refusal
	case e.folder:
		return nil, phrase.New("%s is a folder, but should be a file", "%s 是文件夹，但应当是文件", e.Path)
	}
	content, err := e.open()
	if err != nil {
		if _, explained := errors.AsType[phrase.Text](err); !explained {
			err = unreadable(e.Path, err)
		}
		return nil, err
	}
	return &metered{content, e}, nil
}

// Read returns a file whole, or a fault if it has more than limit bytes.
func (e *Entry) Read(limit int64) ([]byte, error) {
	content, err := e.Head(limit + 1)
	if int64(len(content)) > limit {
		return nil, phrase.New("%s is larger than %d MiB, the limit for such a file", "%s 超过了此类文件 %d MiB 的上限", e.Path, limit>>20)
	}
	return content, err
}

// Head returns up to n bytes from the start of a file.
func (e *Entry) Head(n int64) ([]byte, error) {
	content, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	return io.ReadAll(io.LimitReader(content, n))
}

// metered counts what is really read, since links let one file be read many times over.
type metered struct {
	io.ReadCloser
	entry *Entry
}

func (m *metered) Read(p []byte) (int, error) {
	budget := m.entry.budget
	if err := budget.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.ReadCloser.Read(p)
	// A binary file is read twice, so an upload within its limit may need double.
	if budget.read += int64(n); budget.read > 2*MaxBytes {
		return 0, tooLarge()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = unreadable(m.entry.Path, err)
	}
	return n, err
}
