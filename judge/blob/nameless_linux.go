package blob

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

func createNameless(dir string) (*os.File, error) {
	return os.OpenFile(dir, unix.O_TMPFILE|os.O_WRONLY, 0o600)
}

func linkNameless(file *os.File, path string) error {
	if err := unix.Linkat(unix.AT_FDCWD, fmt.Sprint("/proc/self/fd/", file.Fd()), unix.AT_FDCWD, path, unix.AT_SYMLINK_FOLLOW); err != nil {
		return fmt.Errorf("storing %s: %w", path, err)
	}
	return nil
}
