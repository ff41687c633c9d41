package pack

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Format names where a problem came from.
type Format string

// The formats that Import detects.
const (
	formatDuipai  Format = "duipai"
	formatICPC    Format = "icpc"
	formatFPS     Format = "fps"
	formatHydro   Format = "hydro"
	formatPolygon Format = "polygon"
	formatLoose   Format = "loose"
)

// Found is one problem of an upload: either a whole Package or a Fault.
type Found struct {
	// Name says where it is in the upload, for people: a folder, a file or an FPS item's title.
	Name   string
	Format Format
	// Package is nil if there is a Fault. It may still need judge.Judge.Complete.
	Package *Package
	// Notes say what was normalised, ignored or is not supported.
	Notes []phrase.Text
	// Fault says which file is at fault, and why.
	Fault phrase.Text
}

// Import reads the problems in a file or a folder, detecting their format, and puts their files in the store,
// which the caller syncs. name is what the user calls the upload, and may give a slug; if empty, it is path's.
// stated, if any, is the encoding of the texts in it that are not UTF-8.
// It finds at least one, and those that were read have distinct slugs.
// A fault of the upload as a whole is an error that is a phrase.Text; any other error is the host's or the context's.
func Import(ctx context.Context, path, name string, stated charset.Encoding, files *blob.Store) ([]Found, error) {
	name = uploadName(path, name)
	upload, err := archive.Open(ctx, path, name, stated)
	if err != nil {
		return nil, err
	}
	defer upload.Close()
	s := &search{files: files, stated: stated, slugs: map[string]int{}}
	if err := s.upload(upload, name); err != nil {
		return nil, err
	}
	return s.found, nil
}

// uploadName drops the folders that some browsers send with a file's name.
func uploadName(path, name string) string {
	if name = name[strings.LastIndexAny(name, `/\`)+1:]; name != "" && name != "." && name != ".." {
		return strings.ToValidUTF8(name, "")
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return strings.ToValidUTF8(filepath.Base(path), "")
}
