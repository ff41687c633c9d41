package python

import (
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

func lineup() lang.Lineup {
	files := lang.SeparateFiles{Text: batchText, Build: build, SignatureFile: "signature"}
	return lang.Lineup{Muster: files.Muster, Size: 1000, Launch: launchLineup, Grace: 100 * time.Millisecond}
}

func launchLineup(s value.Signature, memoryBytes int64) lang.Launch {
	if s.IsStreams() {
		return launchDriver(memoryBytes, "duipai_lineup.pyc", "whole")
	}
	return launchDriver(memoryBytes, "duipai_lineup.pyc", "function")
}

func batchText(s value.Signature, _, source string) (string, bool) {
	if s.IsStreams() {
		return source, true
	}
	return dedent(source, syntax.Code(source)), true
}
