// Package builtin holds the problems that are compiled into the program. Each is a folder of data, which is read as
// a pack.Package, with some Go code. Nothing is read until it is needed, so a command pays only for what it uses.
package builtin

import (
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Problem is one built-in problem. Its methods panic if its folder or its code is faulty, as that is a fault of the
// build, which the catalogue's tests find.
type Problem struct {
	Slug     string
	original func() *loader.Original
	loaded   func() *problem.Problem
}

// New makes the problem whose data is in folder: problem.toml, the statements, the editorials and _solutions.
func New(slug string, folder fs.FS, code func() problem.Code) *Problem {
	p := &Problem{Slug: slug}
	p.original = sync.OnceValue(func() *loader.Original {
		original, err := read(slug, folder)
		p.mustSucceed(err)
		original.Code = code()
		return original
	})
	p.loaded = sync.OnceValue(func() *problem.Problem {
		host := loader.Host{BuiltIn: Library{p}.Original}
		loaded, err := host.Load(p.Package(), nil)
		p.mustSucceed(err)
		return loaded
	})
	return p
}

func (p *Problem) mustSucceed(err error) {
	if err != nil {
		panic(fmt.Sprintf("the built-in problem %s: %v", p.Slug, err))
	}
}

// Package returns its data, which is shared: clone it before changing it.
func (p *Problem) Package() *pack.Package { return p.original().Package }

// Load returns it as judge.Judge.Load would. The result is shared, and must not be changed.
func (p *Problem) Load() *problem.Problem { return p.loaded() }

// Functions returns its Go code.
func (p *Problem) Functions() *problem.Functions {
	functions, err := p.original().Code(p.Load().Signature)
	p.mustSucceed(err)
	return functions
}

// Library is the built-in problems of a program.
type Library []*Problem

// Find returns the problem with a slug, or nil.
func (l Library) Find(slug string) *Problem {
	for _, p := range l {
		if p.Slug == slug {
			return p
		}
	}
	return nil
}

// Load returns the Load of the problem with a slug, or nil.
func (l Library) Load(slug string) *problem.Problem {
	p := l.Find(slug)
	if p == nil {
		return nil
	}
	return p.Load()
}

// Loaded returns each problem's Load.
func (l Library) Loaded() []*problem.Problem {
	loaded := make([]*problem.Problem, len(l))
	for i, p := range l {
		loaded[i] = p.Load()
	}
	return loaded
}

// Unchanged returns the Load of the problem whose Package is equal to p, or nil. Whoever judges that shares its tests.
func (l Library) Unchanged(p *pack.Package) *problem.Problem {
	original := l.Find(p.BuiltIn)
	if original == nil || p.Slug != original.Slug {
		return nil
	}
	if p != original.Package() && p.Differs(original.Package()) {
		return nil
	}
	return original.Load()
}

// PutFilesOf stores the files of the built-in that p uses, if it uses one. The loader finds them without this,
// but nobody else does.
func (l Library) PutFilesOf(p *pack.Package, files *blob.Store) error {
	original := l.Original(p.BuiltIn)
	if original == nil {
		return nil
	}
	lacked := false
	for ref, content := range original.Files {
		if _, err := os.Stat(files.Path(ref)); err == nil {
			continue
		}
		lacked = true
		if _, err := files.Put(strings.NewReader(content)); err != nil {
			return err
		}
	}
	if lacked {
		return files.Sync()
	}
	return nil
}

// Original is Find for the loader.
func (l Library) Original(slug string) *loader.Original {
	p := l.Find(slug)
	if p == nil {
		return nil
	}
	return p.original()
}
