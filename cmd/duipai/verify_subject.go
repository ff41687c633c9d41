package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/verify"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

// subject is something to verify.
type subject struct {
	name  string
	added []judge.Test
	// load returns a *judge.InputError for a problem that cannot be judged at all.
	load func(context.Context) (*problem.Problem, error)
}

func loaded(name string, p *problem.Problem, err error) subject {
	return subject{name: name, load: func(context.Context) (*problem.Problem, error) { return p, err }}
}

func (s subject) report(ctx context.Context, j *judge.Judge, options verify.Options) (verify.Report, error) {
	p, err := s.load(ctx)
	if refused, ok := errors.AsType[*judge.InputError](err); ok {
		return verify.Report{Slug: s.name, Sections: []verify.Section{{Title: phrase.New("Package", "题目包"), Faults: []phrase.Text{refused.Reason}}}}, nil
	}
	if err != nil {
		return verify.Report{}, err
	}
	options.Added = s.added
	return verify.Problem(ctx, j, p, options)
}

// subjectFinder keeps the files of packages in a temporary folder until it is closed.
type subjectFinder struct {
	*globals
	cmd       *cobra.Command
	judge     *judge.Judge
	stated    charset.Encoding
	temporary string
}

func (f *subjectFinder) close() {
	if f.temporary != "" {
		_ = os.RemoveAll(f.temporary)
	}
}

func (f *subjectFinder) findAll(names []string) (subjects []subject, err error) {
	if len(names) == 0 {
		for _, p := range problems.All().Loaded() {
			subjects = append(subjects, loaded(p.Slug, p, nil))
		}
	}
	for _, name := range names {
		found, err := f.find(name)
		if err != nil {
			return nil, err
		}
		subjects = append(subjects, found...)
	}
	return subjects, nil
}

func (f *subjectFinder) find(name string) ([]subject, error) {
	switch _, err := os.Stat(name); {
	case builtIn(name) != nil:
	case err == nil:
		return f.inPackage(name)
	case strings.ContainsAny(name, "./"):
		return nil, err
	}
	p, added, err := f.findProblem(f.cmd, f.judge, name, (*server.Library).Latest)
	if _, isFault := errors.AsType[*judge.InputError](err); err != nil && !isFault {
		return nil, err
	}
	found := loaded(name, p, err)
	found.added = added
	return []subject{found}, nil
}

func (f *subjectFinder) inPackage(path string) (subjects []subject, err error) {
	if f.temporary == "" {
		if f.temporary, err = os.MkdirTemp("", "duipai-verify-"); err != nil {
			return nil, err
		}
	}
	files, err := blob.Open(f.temporary)
	if err != nil {
		return nil, err
	}
	imported, err := pack.Import(f.cmd.Context(), path, "", f.stated, files)
	for _, found := range imported {
		printNotes(f.cmd, found.Name, found.Notes)
		if found.Package == nil {
			subjects = append(subjects, loaded(found.Name, nil, &judge.InputError{Reason: found.Fault}))
			continue
		}
		subjects = append(subjects, subject{name: found.Package.Slug, load: func(ctx context.Context) (*problem.Problem, error) {
			completed, err := f.judge.Complete(ctx, found.Package, files)
			if err != nil {
				return nil, err
			}
			return f.judge.Load(completed, files)
		}})
	}
	return subjects, err
}
