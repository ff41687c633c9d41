package c

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

// lineup keeps the line tables, as only the linker finds a call of a function that does not exist.
func lineup(compiler *native.Compiler) lang.Lineup {
	return compiler.Lineup(syntax, "solution.c", 200)
}
