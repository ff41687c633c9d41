package finding

import "github.com/duipai-oj/duipai/judge/phrase"

// Sentences for slips in reading input and writing output.

// MissingAmpersand explains passing a variable's value to a function that reads into it.
func MissingAmpersand(line int, function, variable string) Finding {
	message := phrase.New("%s needs the address of %s to read into it; write %s", "%s 需要 %s 的地址才能读入；请写成 %s",
		Code(function), Code(variable), Code("&"+variable))
	return Finding{Kind: Format, Cause: "missing-ampersand", Line: line, Message: message}
}

// WrongFormat explains a conversion, such as %d, that is given a value of another type.
func WrongFormat(line int, conversion, typeName string) Finding {
	message := phrase.New("the format %s does not fit its value, whose type is %s", "格式符 %s 与对应的值不匹配，该值的类型是 %s",
		Code(conversion), Code(typeName))
	return Finding{Kind: Format, Cause: "wrong-format", Line: line, Message: message}
}

// FormatLacksValue explains a conversion that no argument is left for.
func FormatLacksValue(line int, conversion string) Finding {
	message := phrase.New("the format %s is given no value", "格式符 %s 没有对应的值", Code(conversion))
	return Finding{Kind: Format, Cause: "wrong-format", Line: line, Message: message}
}

// Unflushed explains output that stayed in a buffer, at the line that makes the writer. flush is the call to add.
func Unflushed(line int, flush string) Finding {
	message := phrase.New(
		"this writer keeps its output in a buffer that is never written; call %s before the program ends",
		"这个输出对象把内容留在缓冲区中，始终没有写出；请在程序结束前调用 %s", Code(flush))
	return Finding{Kind: Format, Cause: "unflushed-output", Line: line, Message: message}
}

// PrintsToStandardError explains an answer that went to the wrong stream, and names the call to use.
func PrintsToStandardError(line int, used, right string) Finding {
	message := phrase.New("%s writes to standard error, which is not judged; use %s", "%s 输出到标准错误，不参与评测；请改用 %s",
		Code(used), Code(right))
	return Finding{Kind: Format, Cause: "prints-to-standard-error", Line: line, Message: message}
}

// UnfilledFormat explains a placeholder that was printed as it stands. advice says what would have filled it in.
func UnfilledFormat(line int, placeholder string, advice phrase.Text) Finding {
	message := phrase.New("this line prints %s as it stands; %s", "这一行原样输出了 %s；%s", Code(placeholder), advice)
	return Finding{Kind: Format, Cause: "wrong-format", Line: line, Message: message}
}
