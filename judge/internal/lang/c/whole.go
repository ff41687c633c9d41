package c

import (
	"embed"
	"regexp"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
	"github.com/duipai-oj/duipai/judge/phrase"
)

//go:embed _starters
var starters embed.FS

const voidMainObject = "/void_main.o"

var voidMain = regexp.MustCompile(`\bvoid\s+main\s*\(`)

func returnsVoid(source string) bool {
	return voidMain.MatchString(source) && voidMain.MatchString(native.Active(syntax.Code(source)))
}

func wholeNotes() phrase.Text {
	return phrase.New(
		"nothing is included for it. `void main` is allowed. Implicit `int` and `gets` are only warned of.",
		"不会自动包含头文件。允许 `void main`。隐式 `int` 和 `gets` 只会产生警告。")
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
