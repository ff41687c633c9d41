package finding

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Access is a use of an element by its index.
type Access struct {
	// Name is the expression that was indexed, as the source has it.
	Name          string
	Index, Length int64
	Writes        bool
	// Candidates are the expressions that could be meant, where Name is empty.
	Candidates []string
}

// OutOfRange explains an access beyond the ends of an array, a list or a string.
func OutOfRange(kind Kind, line int, access Access) Finding {
	verb := phrase.New("reads", "读取了")
	if access.Writes {
		verb = phrase.New("writes", "写入了")
	}
	element := Code(fmt.Sprintf("%s[%d]", access.Name, access.Index))
	message := phrase.New("this line %s %s, but %s %s", "这一行%s %s，但 %s %s",
		verb, element, Code(access.Name), extent(access.Length))
	return Finding{Kind: kind, Cause: "index-out-of-range", Line: line, Message: message}
}

func extent(length int64) phrase.Text {
	switch length {
	case 0:
		return phrase.New("is empty", "是空的")
	case 1:
		return phrase.New("has 1 element, at index 0", "只有 1 个元素，下标为 0")
	default:
		return phrase.New("has %d elements, 0 to %d", "只有 %d 个元素，下标为 0 到 %d", length, length-1)
	}
}

// Null explains the use of a member of nothing. null is the language's word for nothing, such as None.
func Null(kind Kind, line int, expression, null string) Finding {
	message := phrase.New("this line uses %s, which is %s here", "这一行使用了 %s，但此时它是 %s",
		Code(expression), Code(null))
	return Finding{Kind: kind, Cause: "null", Line: line, Message: message}
}

// DivisionByZero explains a division or a remainder. The divisor is as the source has it, or empty if unknown.
func DivisionByZero(line int, divisor string) Finding {
	message := phrase.New("this line divides by zero", "这一行除以了零")
	if divisor != "" {
		message = phrase.New("this line divides by %s, which is 0 here", "这一行除以了 %s，但此时它是 0", Code(divisor))
	}
	return Finding{Kind: Exception, Cause: "division-by-zero", Line: line, Message: message}
}

// EndlessRecursion explains a stack overflow, at the line of the call that repeats.
func EndlessRecursion(line int, function string) Finding {
	message := phrase.New(
		"%s calls itself until the stack is full; check that it has a base case, and that each call gets closer to it",
		"%s 不断调用自己，直到栈溢出；请检查是否有递归边界，以及每次调用是否都更接近边界", Code(function))
	return Finding{Kind: Exception, Cause: "endless-recursion", Line: line, Message: message}
}

// InputExhausted explains a read beyond the end of standard input.
func InputExhausted(line int) Finding {
	message := phrase.New("this line reads after the input has ended; compare what you read with the input's format",
		"执行到这一行时输入已经读完；请对照输入格式检查读入的内容")
	return Finding{Kind: Format, Cause: "input-exhausted", Line: line, Message: message}
}
