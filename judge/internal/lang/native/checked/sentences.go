package checked

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

func memory(cause string, line int, message phrase.Text) finding.Finding {
	return finding.Finding{Kind: finding.Memory, Cause: cause, Line: line, Message: message}
}

// fixed is a misuse of memory whose sentence is the same on any line.
func fixed(cause, english, chinese string) func(line int) finding.Finding {
	return func(line int) finding.Finding { return memory(cause, line, phrase.Text{En: english, Zh: chinese}) }
}

var (
	outsideInLibrary = fixed("bad-iterator",
		"this line gives the library an iterator, a range or an element that is out of bounds",
		"这一行传给标准库的迭代器、区间或元素越界了")
	outsideVector = fixed("bad-iterator",
		"this line uses a place after the last element of a vector", "这一行访问了 vector 最后一个元素之后的位置")
	negativeLength = fixed("bad-iterator",
		"this line works on a range whose end comes before its start", "这一行操作的区间，终点在起点之前")
	resultTooLong = fixed("small-allocation",
		"the result goes on beyond the memory that this line allocates; check its size, and a string's closing `\\0`",
		"返回的结果超出了这一行分配的内存；请检查它的大小，以及字符串末尾的 `\\0`")
	resultFreed = fixed("use-after-free",
		"this line frees memory that is still part of the result", "这一行释放的内存仍是返回结果的一部分")
	resultLocal = fixed("local-returned",
		"the result points to a local variable of this line, which ends with its function; allocate it with `malloc`",
		"返回结果指向这一行的局部变量，而该变量在函数返回后就不存在了；请用 `malloc` 分配")
	badFree = fixed("bad-free",
		"this line frees an address that did not come from `malloc` or `new`", "这一行释放的地址不是由 `malloc` 或 `new` 得到的")
	outOfScope = fixed("use-after-scope",
		"this line uses a local variable or a temporary that no longer exists", "这一行使用的局部变量或临时对象已经不存在了")
	endIterator = fixed("bad-iterator",
		"this line uses an iterator that is at `end()`, where there is no element", "这一行使用的迭代器位于 `end()`，那里没有元素")
	nothingThere = fixed("bad-iterator",
		"this line uses an element that is not there, as in something empty or at `end()`",
		"这一行使用了不存在的元素，例如对象为空，或迭代器位于 `end()`")
	looseOrder = fixed("bad-comparator",
		"the comparison that this line orders by is true for equal elements; "+
			"it must be strict, as `<` is and `<=` is not",
		"这一行排序所用的比较对相等的元素返回了 true；比较必须是严格的，应当用 `<` 而不是 `<=`")
	looseSign = fixed("bad-comparator",
		"this comparison is true for equal elements; leave out the `=`", "这个比较对相等的元素返回 true；请去掉 `=`")
)

func verb(writes bool) phrase.Text {
	if writes {
		return phrase.New("writes", "写入了")
	}
	return phrase.New("reads", "读取了")
}

func outsideObject(line int, length int64, writes bool) finding.Finding {
	if length == 0 {
		return memory("index-out-of-range", line, phrase.New(
			"this line %s memory outside an array or an allocation", "这一行%s数组或所分配内存之外的位置", verb(writes)))
	}
	return memory("index-out-of-range", line, phrase.New(
		"this line %s memory outside an array or an allocation, which has only %d bytes",
		"这一行%s数组或所分配内存之外的位置，那块内存只有 %d 字节", verb(writes), length))
}

func textTooLong(line int, length int64, writes bool) finding.Finding {
	if writes {
		return memory("string-too-long", line, phrase.New(
			"this line writes more than fits in an array of %d bytes; a string needs one more for the `\\0` at its end",
			"这一行写入的内容超出了 %d 字节的数组；字符串还需要一个字节存放末尾的 `\\0`", length))
	}
	return memory("unterminated-string", line, phrase.New(
		"this line reads a string beyond its array of %d bytes; the `\\0` at its end is missing",
		"这一行读取字符串时越过了 %d 字节的数组；字符串末尾缺少 `\\0`", length))
}

func smallAllocation(line int, length int64) finding.Finding {
	return memory("small-allocation", line, phrase.New(
		"that memory is allocated here, with %d bytes", "那块内存是在这一行分配的，大小为 %d 字节", length))
}

func freedOn(line int) phrase.Text {
	if line == 0 {
		return phrase.New("has been freed", "已被释放")
	}
	return phrase.New("line %d has freed", "已在第 %d 行被释放", line)
}

func useAfterFree(line, freed int) finding.Finding {
	return memory("use-after-free", line, phrase.New(
		"this line uses memory that %s; a pointer, a reference or an iterator to it is no longer valid",
		"这一行使用的内存%s；指向它的指针、引用和迭代器都已失效", freedOn(freed)))
}

func doubleFree(line, freed int) finding.Finding {
	return memory("double-free", line, phrase.New("this line frees memory that %s already", "这一行要释放的内存%s", freedOn(freed)))
}

func overlap(line int) finding.Finding {
	return finding.Finding{Kind: finding.Warning, Cause: "overlapping-copy", Line: line, Message: phrase.New(
		"this line copies between places that overlap; use `memmove`", "这一行复制的来源和目标有重叠；请使用 `memmove`")}
}

func erasedIterator(line int, name string) finding.Finding {
	return memory("bad-iterator", line, phrase.New(
		"this line erases at %s, and the loop then moves that invalid iterator on; go on from what `erase` returns",
		"这一行删除了 %s 所指的元素，循环随后又移动这个已失效的迭代器；请从 `erase` 的返回值继续", finding.Code(name)))
}

func resizedRange(line int, name string) finding.Finding {
	return memory("bad-iterator", line, phrase.New(
		"this line changes the size of %s while a range `for` goes through it; loop by index, or over a copy",
		"这一行在范围 `for` 遍历 %s 时改变了它的大小；请按下标循环，或遍历它的副本", finding.Code(name)))
}

func missingReturn(line int, function string) finding.Finding {
	if function == "" {
		return memory("missing-return", line, phrase.New(
			"a function reaches its end without returning a value", "函数执行到了末尾，却没有返回值"))
	}
	return memory("missing-return", line, phrase.New(
		"%s reaches its end without returning a value", "%s 执行到了末尾，却没有返回值", finding.Code(function)))
}

func droppedResult(line int, function string) finding.Finding {
	return memory("missing-return", line, phrase.New("this line drops the result of %s; it may need `return`",
		"这一行丢弃了 %s 的结果；可能漏写了 `return`", finding.Code(function)))
}

func promisedResult(line int, function string) finding.Finding {
	return memory("missing-return", line, phrase.New(
		"%s is declared to return a value; if it has none to give, declare it `void`",
		"%s 声明了返回值；如果不需要返回值，请声明为 `void`", finding.Code(function)))
}

func unset(line int, message phrase.Text) finding.Finding {
	return finding.Finding{Kind: finding.Uninitialised, Cause: "uninitialised", Line: line, Message: message}
}

func unsetRead(line int, expression string) finding.Finding {
	if expression == "" {
		return unset(line, phrase.New("this line reads memory that has not been given a value", "这一行读取了尚未赋值的内存"))
	}
	return unset(line, phrase.New("this line reads %s, which has not been given a value", "这一行读取了 %s，但它尚未赋值",
		finding.Code(expression)))
}

func unsetDeclaration(line int, name string) finding.Finding {
	return unset(line, phrase.New("%s is declared here with no value, and a local variable does not start at 0",
		"%s 在这里声明时没有初始值，而局部变量不会自动初始化为 0", finding.Code(name)))
}

func unsetAllocation(line int) finding.Finding {
	return unset(line, phrase.New("that memory is allocated here, and neither `malloc` nor `new` sets it to 0",
		"那块内存是在这一行分配的，而 `malloc` 和 `new` 都不会把它清零"))
}

func unsetResult(line int) finding.Finding {
	return unset(line, phrase.New(
		"part of the result is allocated here and never given a value; set each element and field, even a link to `NULL`",
		"返回结果的一部分在这一行分配，却从未赋值；请给每个元素和字段赋值，指针也要置为 `NULL`"))
}

func overflow(r record, line int) finding.Finding {
	sum := finding.Code(fmt.Sprintf("%d %s %d", r.Left, r.Name, r.Right))
	message := phrase.New("this line computes %s, which does not fit in a `long long`",
		"这一行计算 %s，结果超出了 `long long` 的范围", sum)
	if r.Size < 8 {
		message = phrase.New("this line computes %s, which does not fit in an `int`; compute it in `long long`",
			"这一行计算 %s，结果超出了 `int` 的范围；请用 `long long` 计算", sum)
	}
	return finding.Finding{Kind: finding.Overflow, Cause: "integer-overflow", Line: line, Message: message}
}
