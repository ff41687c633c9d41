package finding

import (
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Named is a variable or an expression, with its value as the language spells it.
type Named struct{ Name, Value string }

const mostValues = 5

// With adds the values that were in use on the finding's line, apart from one that it states already.
func (f Finding) With(values []Named) Finding {
	values = slices.DeleteFunc(slices.Clone(values), func(v Named) bool {
		return strings.Contains(f.Message.En, Code(v.Name)+", which is "+Code(v.Value))
	})
	if len(values) == 0 {
		return f
	}
	list := phrase.Verbatim(Code(values[0].Name + " = " + values[0].Value))
	for _, next := range values[1:min(len(values), mostValues)] {
		list = phrase.New("%s, %s", "%s、%s", list, Code(next.Name+" = "+next.Value))
	}
	f.Message.En = strings.TrimSuffix(f.Message.En, " here")
	f.Message = phrase.New("%s (here %s)", "%s（此时 %s）", f.Message, list)
	return f
}

// FailedAssertion explains an assert. The condition is as the source has it.
func FailedAssertion(line int, condition string) Finding {
	message := phrase.New("this line asserts %s, which is false here", "这一行断言 %s，但此时它不成立", Code(condition))
	return Finding{Kind: Exception, Cause: "assertion", Line: line, Message: message}
}

// Thrown explains an exception that has no sentence of its own, by the runtime's words.
func Thrown(line int, exception string) Finding {
	message := phrase.New("this line fails with %s", "这一行抛出了异常 %s", Code(exception))
	return Finding{Kind: Exception, Cause: "exception", Line: line, Message: message}
}

// MissingKey explains a look-up in a map that lacks the key.
func MissingKey(line int, name, key string) Finding {
	message := phrase.New("this line looks up %s, which is not in %s", "这一行查找了 %s，但它不在 %s 中", Code(key), Code(name))
	return Finding{Kind: Exception, Cause: "missing-key", Line: line, Message: message}
}

// TakesFromEmpty explains a pop, a maximum or the like of a container with nothing in it.
func TakesFromEmpty(line int, name string) Finding {
	message := phrase.New("this line needs an element of %s, which is empty here", "这一行需要从%s中取元素，但此时它是空的",
		orElse(name, "a collection", "某个容器"))
	return Finding{Kind: Exception, Cause: "empty-container", Line: line, Message: message}
}

// ChangedWhileIterating explains a loop over a container that has grown or shrunk meanwhile.
func ChangedWhileIterating(line int, name string) Finding {
	message := phrase.New("%s gained or lost elements while this loop was going through it; loop over a copy",
		"这个循环遍历%s的过程中增删了它的元素；请改为遍历它的副本", orElse(name, "a collection", "某个容器"))
	return Finding{Kind: Exception, Cause: "changed-while-iterating", Line: line, Message: message}
}

// UnknownName explains a name that nothing defines. likely is what was probably meant, or empty.
func UnknownName(line int, name, likely string) Finding {
	message := phrase.New("this line uses %s, which is not defined", "这一行使用了 %s，但它没有定义", Code(name))
	if likely != "" {
		message = phrase.New("%s; did you mean %s?", "%s；是不是想写 %s？", message, Code(likely))
	}
	return Finding{Kind: Exception, Cause: "unknown-name", Line: line, Message: message}
}

// UnknownMember explains a field or a method that a value lacks. likely is as for UnknownName.
func UnknownMember(line int, owner, member, likely string) Finding {
	message := phrase.New("%s has no member named %s", "%s 没有名为 %s 的成员", Code(owner), Code(member))
	if likely != "" {
		message = phrase.New("%s; did you mean %s?", "%s；是不是想写 %s？", message, Code(likely))
	}
	return Finding{Kind: Exception, Cause: "unknown-member", Line: line, Message: message}
}

// NotYetSet explains the use of a variable before anything was assigned to it.
func NotYetSet(line int, name string) Finding {
	message := phrase.New("this line uses %s before it has been given a value", "这一行使用了 %s，但此时它还没有被赋值", Code(name))
	return Finding{Kind: Uninitialised, Cause: "uninitialised", Line: line, Message: message}
}

// NotCallable explains a call of something that is no function.
func NotCallable(line int, expression string) Finding {
	message := phrase.New("this line calls %s, which is not a function here", "这一行调用了 %s，但此时它不是函数", Code(expression))
	return Finding{Kind: Exception, Cause: "not-callable", Line: line, Message: message}
}

// NotIterable explains a loop over, or a spreading of, a value that has no elements.
func NotIterable(line int, expression string) Finding {
	message := phrase.New("this line goes through the elements of %s, which is not a collection here",
		"这一行要遍历 %s 的元素，但此时它不是可以遍历的容器", Code(expression))
	return Finding{Kind: Exception, Cause: "not-iterable", Line: line, Message: message}
}

// SomeBadIndex is OutOfRange for an access, such as a[f(x)], whose index is not known.
func SomeBadIndex(line int, access string) Finding {
	message := phrase.New("the index in %s is out of range", "%s 中的下标越界了", Code(access))
	return Finding{Kind: Exception, Cause: "index-out-of-range", Line: line, Message: message}
}

// NullResult is Null for a call.
func NullResult(line int, call, null string) Finding {
	message := phrase.New("this line uses the result of %s, but that call returned %s",
		"这一行使用了 %s 的结果，但这次调用返回的是 %s", Code(call), Code(null))
	return Finding{Kind: Exception, Cause: "null", Line: line, Message: message}
}
