// Package archive presents a zip, a folder or a single file as one tree, with names decoded and links
// followed. Nothing is unpacked: files are streamed when opened. A fault of the upload is a phrase.Text.
package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// The limits on one upload, together with the archives inside it.
const (
	MaxBytes   = 4 << 30
	MaxEntries = 100_000
	// maxDepth is how deep folders may nest, and MaxNesting how deep archives may.
	maxDepth   = 32
	MaxNesting = 3
)

// Archive is an open upload.
type Archive struct {
	// Root is a file if the upload was neither a zip nor a folder.
	Root *Entry
	// Junk names what was left out because an operating system or a tool made it.
	Junk []string

	budget  *budget
	stated  charset.Encoding
	nesting int
	closer  io.Closer
}

// budget is what an upload has used of its limits.
type budget struct {
	ctx                     context.Context
	entries, declared, read int64
}

func (b *budget) admit(size uint64) error {
	if b.entries++; b.entries > MaxEntries {
		return tooMany()
	}
	if b.declared += int64(min(size, MaxBytes+1)); b.declared > MaxBytes {
		return tooLarge()
	}
	return b.ctx.Err()
}

func tooMany() error {
	return phrase.New("the upload holds more than %d files and folders; split it", "上传内容包含的文件和文件夹超过 %d 个，请拆分后再上传", MaxEntries)
}

func tooLarge() error {
	return phrase.New("the upload unpacks to more than %d GiB; split it", "上传内容解压后超过 %d GiB，请拆分后再上传", MaxBytes>>30)
}

func tooDeep(name string) error {
	return phrase.New("%.200s is nested more than %d folders deep", "%.200s 的文件夹嵌套超过 %d 层", name, maxDepth)
}

// Open indexes the upload at path, which messages call name. Reading ends with ctx.
func Open(ctx context.Context, path, name string, stated charset.Encoding) (*Archive, error) {
	a := &Archive{budget: &budget{ctx: ctx}, stated: stated}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, phrase.New("%s does not exist", "%s 不存在", name)
	case err != nil:
		return nil, unreadable(name, err)
	case info.IsDir():
		err = a.indexFolder(path)
	case !info.Mode().IsRegular():
		return nil, irregular(name)
	default:
		var file *os.File
		if file, err = os.Open(path); err != nil {
			return nil, unreadable(name, err)
		}
		a.closer = file
		err = a.indexFile(file, info.Size(), name)
	}
	if err != nil {
		a.Close()
		return nil, err
	}
	return a, nil
}

// Nested opens an archive that is a file of this one, within the same limits.
func (a *Archive) Nested(e *Entry) (*Archive, error) {
	if a.nesting+1 >= MaxNesting {
		return nil, phrase.New("%s lies more than %d archives deep", "%s 的压缩包嵌套超过 %d 层", e.Path, MaxNesting)
	}
	content, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	// A zip is read from its end, which a stream does not allow.
	spool, err := os.CreateTemp("", "duipai-archive-")
	if err != nil {
		return nil, fmt.Errorf("unpacking %s: %w", e.Path, err)
	}
	_ = os.Remove(spool.Name())
	inner := &Archive{budget: a.budget, stated: a.stated, nesting: a.nesting + 1, closer: spool}
	size, err := io.Copy(spool, content)
	if err == nil {
		err = inner.indexFile(spool, size, e.Path)
	}
	if err != nil {
		inner.Close()
		return nil, err
	}
	return inner, nil
}

// Close releases the upload.
func (a *Archive) Close() {
	if a.closer != nil {
		_ = a.closer.Close()
	}
}

func (a *Archive) indexFile(file io.ReaderAt, size int64, name string) error {
	if size == 0 {
		return phrase.New("%s is empty", "%s 是空文件", name)
	}
	head := make([]byte, 512)
	n, _ := file.ReadAt(head, 0)
	head = head[:n]
	if kind := otherArchive(head); kind != "" {
		return phrase.New("%s is a %s archive; save it as a zip and upload it again", "%s 是 %s 压缩包，请改存为 zip 后重新上传", name, kind)
	}
	if isLastVolume(file, size) {
		return phrase.New("%s is one part of a split zip; save it as a single zip", "%s 是分卷压缩包的一部分，请改存为单个 zip 文件", name)
	}
	if hasMagic(head, 0, "PK") {
		return a.indexZip(file, size, name)
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(file, 0, size)), nil }
	a.Root = &Entry{Name: name, Path: name, Size: size, open: open, budget: a.budget}
	return a.budget.admit(uint64(size))
}

func otherArchive(head []byte) string {
	for _, kind := range []struct {
		name, magic string
		offset      int
	}{
		{"RAR", "Rar!\x1a\x07", 0}, {"7z", "7z\xbc\xaf\x27\x1c", 0}, {"gzip", "\x1f\x8b", 0}, {"tar", "ustar", 257},
		{"bzip2", "BZh", 0}, {"tar.xz", "\xfd7zXZ\x00", 0}, {"Zstandard", "\x28\xb5\x2f\xfd", 0},
	} {
		if hasMagic(head, kind.offset, kind.magic) {
			return kind.name
		}
	}
	return ""
}

func hasMagic(head []byte, offset int, magic string) bool {
	return len(head) >= offset+len(magic) && string(head[offset:offset+len(magic)]) == magic
}

func unreadable(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return phrase.New("%s is damaged or cannot be read: %v", "%s 已损坏或无法读取：%v", name, err)
}

func irregular(name string) error {
	return phrase.New("%s is neither an ordinary file nor a folder", "%s 既不是普通文件，也不是文件夹", name)
}
