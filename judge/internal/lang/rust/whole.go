package rust

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/native"
)

func whole(rustc *installation, gcc *native.Compiler, runtime native.Runtime) lang.Whole {
	return lang.Whole{
		Build: func(sources lang.Sources) (lang.Recipe, error) {
			steps := [][]string{rustc.compileWhole(sources.Main), gcc.LinkWhole(runtime, rustc.linkInputs()...)}
			return lang.Recipe{Files: sources.Files, Env: native.Env(), Retries: retries(), Steps: steps}, nil
		},
		Launch: func(memoryBytes int64) lang.Launch {
			launch := gcc.LaunchWhole(memoryBytes)
			launch.Env = append(launch.Env, fmt.Sprint("RUST_MIN_STACK=", launch.StackBytes))
			return launch
		},
		ExplainCrash: explainPanic,
	}
}

// panicked matches the first panic, as one in a thread leads to another where the thread is joined.
var panicked = regexp.MustCompile("\n?thread '.*' (?:\\(\\d+\\) )?(panicked at (?s:.*?))\nnote: run with `RUST_BACKTRACE")

func explainPanic(prints string) (lang.Crash, bool) {
	match := panicked.FindStringSubmatchIndex(prints)
	if match == nil {
		return lang.Crash{}, false
	}
	return lang.Crash{Offset: match[0], Message: strings.Replace(prints[match[2]:match[3]], ":\n", ": ", 1)}, true
}
