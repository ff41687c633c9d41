package cpp

import (
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

func whole(sources lang.Sources) native.Compilation {
	program := native.WholeProgram(sources, "c++", append(otherExtensions(), ".cpp", ".c")...)
	program.Flags = []string{standard, "-Wno-register", "-Wno-deprecated-declarations"}
	program.PlainFlags = []string{"-I" + lang.KitDir}
	program.Retries = wholeRetries()
	return program
}
