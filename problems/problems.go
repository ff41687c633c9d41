// Package problems holds the built-in problems, one in each folder. See docs/adding-a-problem.md.
package problems

import (
	"embed"
	"io/fs"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/problem"
)

//go:generate go run ./internal/genlist

//go:embed */problem.toml */*.md */_solutions
var folders embed.FS

func inFolder(slug string, code func() problem.Code) *builtin.Problem {
	folder, _ := fs.Sub(folders, slug) // Only a malformed name is refused, and this one is a folder's.
	return builtin.New(slug, folder, code)
}
