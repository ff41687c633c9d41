package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// Label names a finding's mistake in a few words that fit everyone who makes it. A known mistake's explanation does
// that already. A cause with no label of its own has that of its kind.
func (f Finding) Label() phrase.Text {
	if f.Kind == KnownMistake {
		return f.Message
	}
	if label, known := causeLabels[f.Cause]; known {
		return label
	}
	return kindLabels[f.Kind]
}

var kindLabels = map[Kind]phrase.Text{
	Memory:        phrase.New("A memory error", "内存错误"),
	Uninitialised: phrase.New("A variable used before it is set", "使用了未初始化的变量"),
	Overflow:      phrase.New("A number too large for its type", "数值超出类型范围"),
	Exception:     phrase.New("An exception", "运行时异常"),
	Endless:       phrase.New("A loop that never ends", "死循环"),
	Slow:          phrase.New("Slow code", "代码太慢"),
	Format:        phrase.New("A wrong format of input or output", "输入或输出格式有误"),
	Warning:       phrase.New("A compiler's warning", "编译器警告"),
}

var causeLabels = map[string]phrase.Text{
	"prompt":       phrase.New("A prompt left in the output", "输出了多余的提示语"),
	"letter-case":  phrase.New("Capital and small letters", "大小写有误"),
	"spacing":      phrase.New("Wrong spacing", "空格有误"),
	"line-breaks":  phrase.New("Wrong line breaks", "换行有误"),
	"precision":    phrase.New("The wrong number of decimals", "小数位数有误"),
	"extra-text":   phrase.New("Extra text in the output", "输出了多余的文字"),
	"missing-text": phrase.New("Text missing from the output", "输出缺少文字"),
	"no-output":    phrase.New("No output", "没有输出"),

	"input-exhausted":    phrase.New("Reading past the end of the input", "读取超出了输入的末尾"),
	"index-out-of-range": phrase.New("An index out of range", "下标越界"),
	"null":               phrase.New("Using a null value", "使用了空值"),
	"division-by-zero":   phrase.New("Division by zero", "除以零"),
	"endless-recursion":  phrase.New("Recursion that goes too deep", "递归过深"),

	"missing-key":         phrase.New("A key that is not there", "键不存在"),
	"empty-container":     phrase.New("Taking from an empty container", "从空容器中取元素"),
	"unknown-name":        phrase.New("A name that is not defined", "使用了未定义的名称"),
	"text-for-number":     phrase.New("Text used as a number", "把字符串当作数使用"),
	"several-numbers":     phrase.New("Several numbers read as one", "把多个数当作一个读入"),
	"float-for-integer":   phrase.New("A fraction where an integer is needed", "需要整数的地方用了小数"),
	"outer-variable":      phrase.New("Assigning to an outer variable", "给外层变量赋值的方式有误"),
	"missing-self":        phrase.New("A method without self", "方法缺少 self"),
	"missing-return":      phrase.New("A missing return", "缺少返回值"),
	"prints-answer":       phrase.New("Printing instead of returning", "打印了答案而没有返回"),
	"reads-input":         phrase.New("Reading input in a function", "在函数题中读取输入"),
	"local-file":          phrase.New("A local file left in", "使用了本地文件"),
	"beyond-safe-integer": phrase.New("A number beyond 2^53", "数值超过 2^53"),

	"endless-output": phrase.New("A loop that prints without end", "循环不停地输出"),
	"runaway-memory": phrase.New("A loop that fills the memory", "循环不停地占用内存"),
	"nested-loops":   phrase.New("Slow nested loops", "嵌套循环太慢"),
	"slow-recursion": phrase.New("Slow recursion", "递归太慢"),
}
