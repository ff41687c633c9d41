package finding

import (
	"fmt"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// BadIndexInCall is BadIndex for an index that is given to a method, such as charAt.
func BadIndexInCall(line int, method string, access Access) Finding {
	found := BadIndex(Exception, line, access)
	if access.Name != "" && access.Length >= 0 {
		call := Code(fmt.Sprintf("%s.%s(%d)", access.Name, method, access.Index))
		found.Message = phrase.New("this line calls %s, but %s %s", "这一行调用了 %s，但 %s %s",
			call, Code(access.Name), extent(access.Length))
	}
	return found
}

// EitherNull is Null for a line on which two expressions could be meant.
func EitherNull(kind Kind, line int, first, second, null string) Finding {
	message := phrase.New("this line uses %s and %s, and one of them is %s here", "这一行使用了 %s 和 %s，但此时其中之一是 %s",
		Code(first), Code(second), Code(null))
	return Finding{Kind: kind, Cause: "null", Line: line, Message: message}
}

// UnknownFormat explains a conversion that the language lacks, such as C's %lld in another language.
func UnknownFormat(line int, conversion string) Finding {
	message := phrase.New(
		"this language has no format %s; use `%%d` for any integer, `%%f` for any fraction, and `%%%%` for the sign",
		"这种语言没有格式符 %s；整数一律用 `%%d`，小数一律用 `%%f`，百分号写作 `%%%%`", Code(conversion))
	return Finding{Kind: Format, Cause: "wrong-format", Line: line, Message: message}
}
