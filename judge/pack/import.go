package pack

import (
	"context"
	"errors"
	"io"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Format names where a problem came from.
type Format string

// The formats that Import detects.
const (
	FormatDuipai  Format = "duipai"
	FormatICPC    Format = "icpc"
	FormatFPS     Format = "fps"
	FormatHydro   Format = "hydro"
	FormatPolygon Format = "polygon"
	FormatLoose   Format = "loose"
)

// Imported is what an upload held.
type Imported struct {
	// Problems has at least one entry. Those that were read have distinct slugs.
	Problems []Found `json:"problems"`
}

// Found is one problem of an upload: either a whole Package or a Fault.
type Found struct {
	// Name says where it is in the upload, for people: a folder, a file or an FPS item's title.
	Name   string `json:"name"`
	Format Format `json:"format"`
	// Package is nil if there is a Fault. It may still need judge.Judge.Complete.
	Package *Package `json:"package,omitempty"`
	// Notes say what was normalised, ignored or is not supported.
	Notes []phrase.Text `json:"notes,omitempty"`
	// Fault says which file is at fault, and why.
	Fault phrase.Text `json:"fault,omitzero"`
}

// Import reads the problems in a file or a folder, detecting their format, and puts their files in the store,
// which the caller syncs. name is what the user calls the upload, and may give a slug; if empty, it is path's.
// A fault of the upload as a whole is an error that is a phrase.Text; any other error is the host's or the context's.
func Import(ctx context.Context, path, name string, files *blob.Store) (Imported, error) {
	return Imported{}, errors.New("not written yet")
}

// TestSet is what a loose archive of tests held.
type TestSet struct {
	// Tests are in numeric order. One that came as an input alone has no Answer.
	Tests   []Test    `json:"tests"`
	Ignored []Ignored `json:"ignored,omitempty"`
	// Notes say what was normalised.
	Notes []phrase.Text `json:"notes,omitempty"`
}

// Ignored is a file that is no part of any test.
type Ignored struct {
	Name   string      `json:"name"`
	Reason phrase.Text `json:"reason"`
}

// ReadTests reads a zip or a folder of inputs, with or without their answers. Its arguments and errors
// are those of Import. To hold no test at all is a fault.
func ReadTests(ctx context.Context, path, name string, files *blob.Store) (TestSet, error) {
	return TestSet{}, errors.New("not written yet")
}

// WriteTests writes a zip of pairs that ReadTests reads back in the same order.
func WriteTests(w io.Writer, tests []Test, files *blob.Store) error {
	return errors.New("not written yet")
}

// Export writes a zip that is an ICPC package (2025-09), with all that the format cannot say in a
// file of our own. Import makes an equal Package of it.
func Export(ctx context.Context, w io.Writer, p *Package, files *blob.Store) error {
	return errors.New("not written yet")
}
