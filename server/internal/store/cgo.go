//go:build cgo

package store

// #include <stdlib.h>
// #ifdef __GLIBC__
// #include <malloc.h>
// static void trim_heap(void) { malloc_trim(0); }
// #else
// static void trim_heap(void) {}
// #endif
import "C"

import (
	"errors"
	"fmt"
	"syscall"

	"github.com/mattn/go-sqlite3"
)

const builtWithCgo = true

// trimHeap returns to the system what SQLite has freed, which glibc would keep.
func trimHeap() { C.trim_heap() }

// markFull makes SQLite's word for a full disk match the system's, so that callers need know only one.
func markFull(err error) error {
	cause, ok := errors.AsType[sqlite3.Error](err)
	if ok && (cause.Code == sqlite3.ErrFull || cause.SystemErrno == syscall.ENOSPC || cause.SystemErrno == syscall.EDQUOT) {
		return fmt.Errorf("%w (%w)", err, syscall.ENOSPC)
	}
	return err
}
