package archive

import (
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	maxDirectoryBytes = 48 << 20
	maxNameBytes      = 1024
	methodBzip2       = 12
	flagEncrypted     = 1
)

// directoryGuard stops package zip, which loads a whole directory whatever
// size it declares, once that has proved too long.
type directoryGuard struct {
	io.ReaderAt
	headers, bytes int
	lifted         bool
}

func (g *directoryGuard) ReadAt(p []byte, offset int64) (int, error) {
	n, err := g.ReaderAt.ReadAt(p, offset)
	if !g.lifted {
		g.bytes += n
		g.headers += bytes.Count(p[:n], []byte("PK\x01\x02"))
		// The end of the directory is read twice.
		if g.bytes > maxDirectoryBytes || g.headers > MaxEntries+2000 {
			return 0, tooMany()
		}
	}
	return n, err
}

func (a *Archive) indexZip(file io.ReaderAt, size int64, name string) error {
	guard := &directoryGuard{ReaderAt: file}
	reader, err := zip.NewReader(guard, size)
	if _, refused := errors.AsType[phrase.Text](err); refused {
		return err
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return phrase.New("%s is a damaged or incomplete zip; make or download it again, in one piece", "%s 是损坏或不完整的 zip 文件，请重新打包（不要分卷）或下载", name)
	}
	guard.lifted = true
	reader.RegisterDecompressor(methodBzip2, func(r io.Reader) io.ReadCloser { return io.NopCloser(bzip2.NewReader(r)) })

	root, from := newFolder(nil), a.nameEncoding(reader.File)
	for _, f := range reader.File {
		// Package zip fails a file that outgrows its declared size, so the sum is a true bound.
		if err := a.budget.admit(f.UncompressedSize64); err != nil {
			return err
		}
		if err := a.addZipped(root, f, norm.NFC.String(zippedName(f, from))); err != nil {
			return err
		}
	}
	return a.grow(root)
}

// isLastVolume knows the part of a split zip that is named .zip, by the number of its disk in the closing record.
func isLastVolume(file io.ReaderAt, size int64) bool {
	record := make([]byte, 22)
	_, err := file.ReadAt(record, size-int64(len(record)))
	disk := binary.LittleEndian.Uint16(record[4:])
	// The greatest number only refers to the Zip64 record.
	return err == nil && hasMagic(record, 0, "PK\x05\x06") && disk != 0 && disk != math.MaxUint16
}

// splitName returns the parts of a path that stays inside the archive.
func splitName(name string) ([]string, error) {
	parts := slices.DeleteFunc(strings.FieldsFunc(name, isSeparator), func(part string) bool { return part == "." })
	switch {
	case isAbsolute(name) && len(parts) > 0, slices.Contains(parts, ".."):
		return nil, phrase.New("the path %.200q leads outside the archive", "路径 %.200q 指向压缩包之外", name)
	case len(name) > maxNameBytes, strings.ContainsFunc(name, unicode.IsControl) && !strings.HasSuffix(name, "Icon\r"):
		return nil, phrase.New("the name %.200q is too long or holds control characters", "文件名 %.200q 过长或含有控制字符", name)
	case len(parts) > maxDepth:
		return nil, tooDeep(name)
	}
	return parts, nil
}

func (a *Archive) addZipped(root *node, f *zip.File, name string) error {
	parts, err := splitName(name)
	if err != nil || len(parts) == 0 {
		return err
	}
	isFolder := f.Mode().IsDir() || isSeparator(rune(name[len(name)-1]))
	name = strings.Join(parts, "/")
	if i := slices.IndexFunc(parts, IsJunk); i >= 0 {
		if junk := strings.Join(parts[:i+1], "/"); len(a.Junk) == 0 || a.Junk[len(a.Junk)-1] != junk {
			a.Junk = append(a.Junk, junk)
		}
		return nil
	}
	twice := func() error {
		return phrase.New("the archive holds %s twice", "压缩包中 %s 出现了两次", name)
	}
	folders, base := parts[:len(parts)-1], parts[len(parts)-1]
	if isFolder {
		folders = parts
	}
	at := root
	for i, part := range folders {
		if at.children[part] == nil {
			// A folder that only a path implies is an entry all the same.
			if i < len(parts)-1 {
				if err := a.budget.admit(0); err != nil {
					return err
				}
			}
			at.children[part] = newFolder(at)
		}
		if at = at.children[part]; at.children == nil {
			return twice()
		}
	}
	switch {
	case isFolder:
		return nil
	case at.children[base] != nil:
		return twice()
	case f.Flags&flagEncrypted != 0:
		return phrase.New("%s is encrypted; save the zip without a password", "%s 已加密，请去掉密码后重新打包", name)
	case f.Method != zip.Store && f.Method != zip.Deflate && f.Method != methodBzip2:
		return phrase.New("%s is compressed by method %d, such as Deflate64 or LZMA; save the zip with ordinary Deflate",
			"%s 使用了第 %d 号压缩方法（如 Deflate64 或 LZMA），请改用普通的 Deflate 重新打包", name, f.Method)
	}
	child := &node{parent: at, size: int64(f.UncompressedSize64), open: f.Open}
	if f.Mode()&fs.ModeSymlink != 0 {
		target, err := (&Entry{Path: name, open: f.Open, budget: a.budget}).Head(maxNameBytes)
		if err != nil {
			return err
		}
		child.link = norm.NFC.String(a.fileName(string(target)))
	}
	at.children[base] = child
	return nil
}
