package c

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

const voidMainObject = "/void_main.o"

var voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)

func returnsVoid(source string) bool {
	return voidMain.MatchString(source) && voidMain.MatchString(native.Active(syntax.Code(source)))
}

func whole(compiler *native.Compiler, sources lang.Sources) native.Compilation {
	program := native.WholeProgram(sources, "c", ".c")
	program.Flags = append(oldHabits(compiler), standard, olderInline)
	if returnsVoid(sources.Files[sources.Main]) {
		program.Flags = append(program.Flags, "-Wl,--wrap=main", lang.KitDir+voidMainObject)
	}
	// In a checked build, a common global would have no poison around it.
	program.PlainFlags = []string{"-fcommon"}
	program.Retries = []lang.Retry{{Sign: native.PosixClash(), Flag: "-isystem" + lang.KitDir + "/" + apartFolder}}
	return program
}
