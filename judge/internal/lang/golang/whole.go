package golang

import (
	"go/parser"
	"go/token"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

// stackLimit has endless recursion overflow the stack before it fills memory.
const stackLimit = `package main

import (
	duipai_debug "runtime/debug"
	duipai_strconv "strconv"
	duipai_syscall "syscall"
)

var _ = func() int {
	digits, _ := duipai_syscall.Getenv("MAX_STACK")
	limit, _ := duipai_strconv.Atoi(digits)
	return duipai_debug.SetMaxStack(limit)
}()
`

var wholeFrame = regexp.MustCompile(`(?m)^main\.(\S+)\(.*\)\n\t(?:\./|/box/)?(\S+\.go:\d+)`)

func whole(tools toolset) lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			files, names := map[string]string{"duipai_stack.go": stackLimit}, []string{"duipai_stack.go"}
			for _, name := range slices.Sorted(maps.Keys(sources.Files)) {
				if name == sources.Main || path.Dir(name) == path.Dir(sources.Main) && path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go") {
					files[name], names = excuseUnusedImports(sources.Files[name]), append(names, lang.Operand(name))
				}
			}
			return tools.recipe(files, names...), nil
		},
		Launch:       launch,
		ExplainCrash: crashExplainer(wholeFrame),
	}
}

// excuseUnusedImports gives them the name _. Every line keeps its number.
func excuseUnusedImports(source string) string {
	file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
	if err != nil {
		return source // The compiler will say what is wrong.
	}
	used := qualifiers(file)
	var edits []lang.Edit
	for _, spec := range file.Imports {
		if name, _ := imported(spec); used[name] == nil && name != "." {
			at, oldName := int(spec.Pos()-file.FileStart), int(spec.Path.Pos()-spec.Pos())
			edits = append(edits, lang.Edit{At: at, Removes: oldName, Text: "_ "})
		}
	}
	return lang.Apply(source, edits)
}
