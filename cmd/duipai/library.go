package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

// withLibrary opens the data folder for as long as use needs it.
func (g *globals) withLibrary(cmd *cobra.Command, j *judge.Judge, use func(*server.Library) error) error {
	dataDir, err := g.dataDir(cmd)
	if err != nil {
		return err
	}
	config := server.Config{DataDir: dataDir, Problems: problems.All(), Judge: j, Logger: g.logger(cmd)}
	library, err := server.OpenLibrary(cmd.Context(), config)
	if err != nil {
		return err
	}
	return errors.Join(use(library), library.Close())
}

func builtIn(slug string) *problem.Problem {
	found := problems.All().Find(slug)
	if found == nil {
		return nil
	}
	return found.Load()
}

// findProblem looks among the built-ins, and then in the data folder, which it never creates.
// A stored problem that had a slug before a built-in did keeps it, as on the site.
func (g *globals) findProblem(cmd *cobra.Command, j *judge.Judge, slug string,
	find func(*server.Library, context.Context, string) (*problem.Problem, []judge.Test, error),
) (p *problem.Problem, added []judge.Test, err error) {
	p = builtIn(slug)
	if p != nil && (g.data == "" || !server.HoldsProblem(cmd.Context(), g.data, slug)) {
		return p, nil, nil
	}
	if g.data == "" || !server.HasData(g.data) {
		var slugs string
		for _, p := range problems.All() {
			slugs += "\n  " + p.Slug
		}
		return nil, nil, fmt.Errorf("there is no problem %q; the problems are:%s", slug, slugs)
	}
	err = g.withLibrary(cmd, j, func(library *server.Library) (err error) {
		p, added, err = find(library, cmd.Context(), slug)
		return err
	})
	return p, added, err
}
