package finding

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// WithoutValues words what a checked build has found for a reader who may not see the case that showed it.
func WithoutValues(findings []Finding) []Finding {
	worded := slices.Clone(findings)
	for i, f := range findings {
		switch f.Kind {
		case Overflow:
			worded[i].Message = phrase.New(
				"on a hidden test, arithmetic on this line goes beyond the range of its type",
				"在某个隐藏测试上，这一行的运算结果超出了其类型的范围")
		case Memory:
			worded[i].Message = phrase.New(
				"on a hidden test, this line is part of a misuse of memory, such as an index out of range",
				"在某个隐藏测试上，这一行涉及内存错误，例如下标越界")
		case Uninitialised, Format, Warning: // These quote only the source.
		default:
			worded[i] = f.labelled()
		}
	}
	return slices.Compact(worded)
}

// HiddenCrash keeps only the cause and the line of a crash on a hidden test.
// No sentence stays, whatever its kind, since a program can put its input into the words of any exception.
func HiddenCrash(findings []Finding) []Finding {
	at := slices.IndexFunc(findings, func(f Finding) bool {
		return f.Line > 0 && f.Kind != Warning && f.Kind != KnownMistake
	})
	if at < 0 {
		return nil
	}
	return []Finding{findings[at].labelled()}
}

func (f Finding) labelled() Finding {
	bare := Finding{Kind: f.Kind, Cause: f.Cause, Line: f.Line}
	bare.Message = phrase.New("this line fails on a hidden test. %s", "这一行在某个隐藏测试上出错：%s", bare.Label())
	return bare
}
