package cpp

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

// lineup has large batches, as the library's headers cost more than a hundred sources do.
func lineup(compiler *native.Compiler) lang.Lineup {
	return compiler.Lineup(syntax, "solution.cpp", 400, "-g0")
}
