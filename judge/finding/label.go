package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// Label names a finding's mistake in a few words that fit everyone who makes it. A filed solution's explanation
// does that already. A cause with no label of its own has that of its kind.
func (f Finding) Label() phrase.Text {
	if f.Kind == KnownMistake && f.Line == 0 && !f.Message.IsZero() {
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

	"spelling":                 phrase.New("A misspelt word", "拼写有误"),
	"punctuation":              phrase.New("Wrong punctuation", "标点有误"),
	"wrong-format":             phrase.New("A wrong format string", "格式字符串有误"),
	"unflushed-interaction":    phrase.New("Waiting for the judge, as after a missing flush", "与评测机互相等待（如未刷新输出）"),
	"unflushed-output":         phrase.New("Output that is never flushed", "输出没有刷新"),
	"prints-to-standard-error": phrase.New("Printing to standard error", "输出到了标准错误"),

	"missing-ampersand": phrase.New("A missing `&` in scanf", "scanf 缺少 `&`"),
	"not-a-number":      phrase.New("Text that is no number, read as one", "把不是数的文本当作数读入"),
	"line-exhausted":    phrase.New("Reading past the end of a line", "读取超出了一行的末尾"),
	"left-over-line":    phrase.New("Reading the empty rest of a line", "读到了空的行尾"),
	"second-reader":     phrase.New("Two readers of one input", "用两个对象读取同一份输入"),

	"use-after-free":      phrase.New("Memory used after it is freed", "使用了已释放的内存"),
	"use-after-scope":     phrase.New("A variable used after its scope", "在作用域之外使用变量"),
	"local-returned":      phrase.New("Returning a local variable's address", "返回了局部变量的地址"),
	"double-free":         phrase.New("Memory freed twice", "重复释放内存"),
	"bad-free":            phrase.New("Freeing what was not allocated", "释放了并非动态分配的内存"),
	"bad-iterator":        phrase.New("An invalid iterator", "迭代器无效"),
	"bad-comparator":      phrase.New("A comparator that is not strict", "比较函数不满足严格弱序"),
	"small-allocation":    phrase.New("Too little memory allocated", "分配的内存不足"),
	"large-local-array":   phrase.New("A local array too large for the stack", "局部数组过大"),
	"string-too-long":     phrase.New("A string too long for its array", "字符串超出了数组的长度"),
	"unterminated-string": phrase.New("A string without its end", "字符串缺少结束符"),
	"overlapping-copy":    phrase.New("Copying between overlapping ranges", "复制的区域相互重叠"),
	"negative-size":       phrase.New("A negative size", "大小为负数"),

	"changed-while-iterating": phrase.New("A container changed within its loop", "遍历时修改了容器"),
	"shared-rows":             phrase.New("Rows that are all one list", "各行其实是同一个列表"),
	"sorted-as-text":          phrase.New("Numbers sorted as text", "把数按字符串排序"),
	"string-comparison":       phrase.New("Strings compared by identity", "按引用比较字符串"),
	"nan":                     phrase.New("A calculation that gives NaN", "计算结果为 NaN"),
	"nil-map":                 phrase.New("Writing to a nil map", "向 nil map 写入"),
	"unmodifiable":            phrase.New("Changing what cannot be changed", "修改了不可修改的对象"),
	"assigns-constant":        phrase.New("Assigning to a constant", "给常量赋值"),
	"already-borrowed":        phrase.New("A value that is borrowed already", "值已被借用"),
	"char-boundary":           phrase.New("A string cut within a character", "在字符中间切分字符串"),
	"missing-import":          phrase.New("A missing import", "缺少导入"),
	"unknown-member":          phrase.New("A member that does not exist", "使用了不存在的成员"),
	"wrong-type":              phrase.New("A value of the wrong type", "值的类型有误"),
	"not-callable":            phrase.New("Calling what is no function", "调用了不是函数的值"),
	"not-comparable":          phrase.New("Comparing values that have no order", "比较了无法比较的值"),
	"not-indexable":           phrase.New("Indexing what has no elements", "对不支持下标的值取下标"),
	"not-iterable":            phrase.New("Looping over what has no elements", "遍历了不可迭代的值"),
	"mixes-bigint":            phrase.New("BigInt mixed with numbers", "混用 BigInt 和普通数值"),
	"assertion":               phrase.New("A failed assertion", "断言失败"),
	"unpacking":               phrase.New("Unpacking the wrong number of values", "解包时值的个数不对"),
	"unhashable":              phrase.New("A key that can change", "把可变对象用作键"),
	"out-of-scope":            phrase.New("A name used outside its block", "在代码块之外使用名称"),
	"missing-module":          phrase.New("A module that the judge lacks", "评测机上没有该模块"),
	"wrong-parameters":        phrase.New("Parameters that were changed", "改动了函数的参数"),
	"deadlock":                phrase.New("A deadlock", "死锁"),

	"endless-reading": phrase.New("Reading on after the input has ended", "输入结束后仍在读取"),
	"endless-output":  phrase.New("A loop that prints without end", "循环不停地输出"),
	"runaway-memory":  phrase.New("A loop that fills the memory", "循环不停地占用内存"),
	"nested-loops":    phrase.New("Slow nested loops", "嵌套循环太慢"),
	"slow-recursion":  phrase.New("Slow recursion", "递归太慢"),

	"exception":        kindLabels[Exception],
	"uninitialised":    kindLabels[Uninitialised],
	"integer-overflow": kindLabels[Overflow],
	"endless-loop":     kindLabels[Endless],
	"hot-line":         kindLabels[Slow],

	"number-too-large":        phrase.New("Reading a number too large for its type", "读入的数超出类型范围"),
	"bad-address":             phrase.New("Using an invalid address", "访问了无效的地址"),
	"assignment-in-condition": phrase.New("`=` in place of `==`", "把 `==` 写成了 `=`"),
	"chained-comparison":      phrase.New("A chain of comparisons", "连写了比较运算"),
	"precedence":              phrase.New("The precedence of operators", "运算符优先级有误"),
	"empty-body":              phrase.New("A `;` after an `if`", "`if` 后多了 `;`"),
	"no-effect":               phrase.New("A statement with no effect", "语句没有任何作用"),
	"size-of-pointer":         phrase.New("`sizeof` of a pointer", "对指针使用 `sizeof`"),
	"unsequenced":             phrase.New("A change and a use in no fixed order", "修改和使用的先后顺序不确定"),
	"constant-overflow":       phrase.New("A constant too large for its type", "常量超出类型范围"),
}
