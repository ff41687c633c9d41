package server

import (
	"context"
	"io"

	"github.com/duipai-oj/duipai/server/internal/site/backup"
)

// Backup writes a whole site as a zip, whether or not it is being served. progress may be nil, and counts bytes.
func Backup(ctx context.Context, dataDir string, w io.Writer, progress func(done, total int64)) error {
	return backup.Write(ctx, dataDir, w, progress)
}

// Restore makes a site in an empty data folder from a file that Backup wrote. progress may be nil, and counts bytes.
func Restore(ctx context.Context, dataDir, path string, progress func(done, total int64)) error {
	return backup.Restore(ctx, dataDir, path, progress)
}
