package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// WithoutValues words a misuse of memory or an overflow for a reader who may not see the case that showed it.
func (f Finding) WithoutValues() Finding {
	switch f.Kind {
	case Overflow:
		f.Message = phrase.New("on a hidden test, arithmetic on this line goes beyond the range of its type",
			"在某个隐藏测试上，这一行的运算结果超出了其类型的范围")
	case Memory:
		f.Message = phrase.New("on a hidden test, this line is part of a misuse of memory, such as an index out of range",
			"在某个隐藏测试上，这一行涉及内存错误，例如下标越界")
	case Uninitialised, Format, Warning: // These quote only the source.
	default:
		f.Message = phrase.New("on a hidden test, this line fails", "在某个隐藏测试上，这一行出错了")
	}
	return f
}
