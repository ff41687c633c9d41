package judge

// THE BODIES IN THIS FILE ARE TEMPORARY: it fixes the API while they are written.

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Load makes a problem of a package. It is quick and runs nothing: programs are compiled when first needed.
// A fault of the package is a phrase.Text. The package must not change afterwards.
func (j *Judge) Load(p *pack.Package, files *blob.Store) (*problem.Problem, error) {
	return nil, errors.New("not written yet")
}

// Complete returns a copy of a package that is ready to judge: every test has its answer, from the reference,
// and the time limit is derived if it is to be. It runs programs, so a site calls it in a worker's slot.
// A fault of the package is an *InputError.
func (j *Judge) Complete(ctx context.Context, p *pack.Package, files *blob.Store) (*pack.Package, error) {
	return nil, errors.New("not written yet")
}

// VettedTest is a test with its answer filled in, or else why it cannot be one.
type VettedTest struct {
	pack.Test
	Fault phrase.Text `json:"fault,omitzero"`
}

// Vet validates tests for any problem, built-in or loaded, and has the reference answer those that have no answer;
// where there is a reference, the checker must accept a given answer. The files of a function or a class are
// stored again in canonical notation, so equal inputs have equal hashes.
func (j *Judge) Vet(ctx context.Context, p *problem.Problem, files *blob.Store, tests []pack.Test) ([]VettedTest, error) {
	return nil, errors.New("not written yet")
}

// Batch asks one of a problem's generators, which p.Plans names, for Count inputs.
type Batch struct {
	Generator string `json:"generator"`
	Size      int    `json:"size"`
	Count     int    `json:"count"`
	Seed      uint64 `json:"seed,string"`
}

// Generate stores a batch of inputs, and vets them.
func (j *Judge) Generate(ctx context.Context, p *problem.Problem, files *blob.Store, batch Batch) ([]VettedTest, error) {
	return nil, errors.New("not written yet")
}

// Starter returns a working template of an admin's "generator", "validator" or "checker" (both by the ICPC
// convention) or "interactor" in a language. ok is false when there is none.
func Starter(language, role string) (source string, ok bool) { return "", false }
