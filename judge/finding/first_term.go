package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// PrintsAnswer explains a function that prints what it should return.
func PrintsAnswer(line int) Finding {
	message := phrase.New("this line prints the answer, but the function must `return` it; what it prints is not judged",
		"这一行把答案打印了出来，但函数应当用 `return` 返回答案；打印的内容不参与评测")
	return Finding{Kind: Format, Cause: "prints-answer", Line: line, Message: message}
}

// ReadsInput explains a read of standard input in a problem that asks for a function or a class.
func ReadsInput(line int) Finding {
	message := phrase.New("this line reads input, but this problem has none to read; use the function's parameters",
		"这一行在读取输入，但本题没有可读的输入；请直接使用函数的参数")
	return Finding{Kind: Format, Cause: "reads-input", Line: line, Message: message}
}

// OpensFile explains the use of a file that is only on the learner's computer.
func OpensFile(line int, name string) Finding {
	message := phrase.New("this line opens %s, a file that the judge does not have; remove it before you submit",
		"这一行打开了文件 %s，但评测机上没有这个文件；提交前请删去", Code(name))
	return Finding{Kind: Format, Cause: "local-file", Line: line, Message: message}
}

// ReturnsNothing explains a function that ended with no value. null is the language's word for that.
func ReturnsNothing(line int, function, null string) Finding {
	message := phrase.New("%s ended without returning a value, so its result is %s; each path needs a `return` with one",
		"%s 结束时没有返回值，所以结果是 %s；每条执行路径都需要用 `return` 返回一个值", Code(function), Code(null))
	return Finding{Kind: Exception, Cause: "missing-return", Line: line, Message: message}
}

// Prompt explains a request for input that has got into the output.
func Prompt(line int, text string) Finding {
	message := phrase.New(
		"the prompt %s becomes part of the output; remove it, since the judge types the input without being asked",
		"提示语 %s 也成了输出的一部分；评测时输入是自动提供的，请删除提示语", Code(text))
	return Finding{Kind: Format, Cause: "prompt", Line: line, Message: message}
}

// JoinsText explains a + of numbers that are still text. convert is the call that makes a number.
func JoinsText(line int, convert string) Finding {
	message := phrase.New("`+` joins strings here, as what is read is text; convert it with %s first",
		"读入的内容是字符串，所以这里的 `+` 做的是拼接；请先用 %s 转换", Code(convert))
	return Finding{Kind: Format, Cause: "text-for-number", Line: line, Message: message}
}
