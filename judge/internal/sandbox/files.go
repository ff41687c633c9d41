package sandbox

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"syscall"

	"golang.org/x/sys/unix"
)

// Put writes an executable file into BoxDir.
func (b *Box) Put(name string, content []byte) error {
	// A fork elsewhere in this process would hold the file open for writing, and running it would fail.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	if folder := path.Dir(name); folder != "." {
		// Modes are set apart from creation, where the server's umask would narrow them.
		if err := errors.Join(b.box.MkdirAll(folder, 0o755), b.box.Chmod(folder, 0o755)); err != nil {
			return err
		}
	}
	return errors.Join(b.box.WriteFile(name, content, 0o755), b.box.Chmod(name, 0o755))
}

// EachFile visits the regular files beneath a folder of TmpDir, named relative
// to it. Nothing may be running, or a file could turn into a pipe meanwhile.
func (b *Box) EachFile(folder string, visit func(name string, content io.Reader) error) error {
	if info, err := b.tmp.Lstat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("%s is not a folder in the sandbox: %w", folder, fs.ErrNotExist)
	}
	return fs.WalkDir(b.tmp.FS(), folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		file, err := b.tmp.Open(name)
		if err != nil {
			return err
		}
		return errors.Join(visit(name[len(folder)+1:], file), file.Close())
	})
}

// MakeFolder makes a folder in TmpDir for commands to write in.
func (b *Box) MakeFolder(name string) error {
	return errors.Join(b.tmp.Mkdir(name, 0o777), b.tmp.Chmod(name, 0o777))
}

// Buffer is a file in memory that is passed to commands. Unlike a pipe it needs
// no reader while they run, and holds all that they wrote once they stop.
type Buffer struct{ *os.File }

// NewBuffer makes an empty buffer. Commands' writes go to its end.
func NewBuffer() (Buffer, error) {
	fd, err := unix.MemfdCreate("buffer", unix.MFD_CLOEXEC)
	if err != nil {
		return Buffer{}, fmt.Errorf("making a buffer: %w", err)
	}
	buffer := Buffer{os.NewFile(uintptr(fd), "buffer")}
	if _, err := unix.FcntlInt(uintptr(fd), unix.F_SETFL, unix.O_APPEND); err != nil {
		return Buffer{}, errors.Join(err, buffer.Close())
	}
	return buffer, nil
}

// Reset replaces the content, and has the next read start at its beginning.
func (b Buffer) Reset(content []byte) error {
	if err := b.Truncate(0); err != nil {
		return err
	}
	if len(content) == 0 {
		return nil
	}
	// A command may have cleared O_APPEND, so the offset is set on both sides of the write.
	_, before := b.Seek(0, io.SeekStart)
	_, err := b.Write(content)
	_, after := b.Seek(0, io.SeekStart)
	return errors.Join(before, err, after)
}

// Size returns the length of the content.
func (b Buffer) Size() int64 {
	var stat unix.Stat_t
	_ = unix.Fstat(int(b.Fd()), &stat) // It cannot fail on an open file in memory.
	return stat.Size
}

// Bytes returns up to most bytes from offset on.
func (b Buffer) Bytes(offset, most int64) []byte {
	content := make([]byte, max(0, min(b.Size()-offset, most)))
	size, _ := b.ReadAt(content, offset) // Short only if a command has just truncated it.
	return content[:size]
}
