package python

import (
	"fmt"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
	"golang.org/x/sys/unix"
)

func lineup(env []string) lang.Lineup {
	const driver = lang.KitDir + "/duipai_lineup.pyc"
	launch := func(s value.Signature, memoryBytes int64) lang.Launch {
		kind := "function"
		if s.IsStreams() {
			kind = "whole"
		}
		return lang.Launch{
			Args: []string{interpreter, "-S", "-B", driver, kind, fmt.Sprint(unix.SYS_CLONE)},
			Env:  env, Freshness: lang.Fork, StackBytes: lang.DeepStack(memoryBytes),
		}
	}
	return lang.Lineup{Muster: muster, Size: 1000, Launch: launch, Grace: 100 * time.Millisecond}
}

func muster(s value.Signature, original string, sources []string) lang.Roster {
	text := func(_, source string) (string, bool) {
		if s.IsStreams() {
			return source, true
		}
		return dedent(source, syntax.Code(source)), true
	}
	return lang.SeparateFiles(original, sources, text, func(recipe lang.Recipe) (lang.Recipe, error) {
		if s.IsStreams() {
			return recipe, nil
		}
		plain, err := build(s, original)
		recipe.Files["signature"] = plain.Files["signature"]
		return recipe, err
	})
}
