package problemtest

import (
	"testing/fstest"

	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/problem"
)

// Make makes a built-in problem of the text of its problem.toml, its code, and other files as names and contents in turn.
func Make(slug, settings string, code problem.Code, files ...string) *builtin.Problem {
	folder := fstest.MapFS{"problem.toml": {Data: []byte(settings)}}
	for i := 0; i < len(files); i += 2 {
		folder[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return builtin.New(slug, folder, func() problem.Code { return code })
}
