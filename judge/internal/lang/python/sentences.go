package python

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// ownSentence explains the mistakes that only Python has. It gives no Kind for a cause that it does not know.
func (f fact) ownSentence() finding.Finding {
	first, second := finding.Code(f.Args[0]), finding.Code(f.Args[1])
	say := func(cause string, message phrase.Text) finding.Finding {
		return finding.Finding{Kind: finding.Exception, Cause: cause, Line: f.Line, Message: message}
	}
	switch f.Cause {
	case "unpack":
		if f.Args[1] == "" {
			return say("unpacking", phrase.New("this line unpacks %s values, but is given more",
				"这一行要解包出 %s 个值，但实际的值更多", first))
		}
		return say("unpacking", phrase.New("this line unpacks %s values, but is given %s",
			"这一行要解包出 %s 个值，但实际有 %s 个", first, second))
	case "text-and-number":
		return say("text-for-number", phrase.New(
			"this line mixes a string with arithmetic or a number; "+
				"`input()` gives strings, so convert with `int()` or `str()`",
			"这一行把字符串和数或算术运算混用了；`input()` 得到的是字符串，请用 `int()` 或 `str()` 转换"))
	case "str-for-int":
		return say("text-for-number", phrase.New("this line needs an integer, but %s is a string",
			"这一行需要整数，但 %s 是字符串", first))
	case "float-for-int":
		return say("float-for-integer", phrase.New(
			"this line needs an integer, but %s is a float; `/` always gives a float, while `//` divides to an integer",
			"这一行需要整数，但 %s 是浮点数；`/` 的结果总是浮点数，整除请用 `//`", first))
	case "unhashable":
		return say("unhashable", phrase.New(
			"this line uses a %s as a key or in a set, but those must not be able to change; make it a `tuple`",
			"这一行把 %s 用作键或集合的元素，但它们必须是不可变的；请先转换为 `tuple`", first))
	case "not-indexable":
		return say("not-indexable", phrase.New("this line puts `[]` after %s, but its type %s has no indices",
			"这一行对 %s 使用了 `[]`，但它的类型 %s 不支持下标", first, second))
	case "immutable":
		return say("immutable", phrase.New("this line assigns to an element of %s, but its type %s does not allow that",
			"这一行给 %s 的元素赋值，但它的类型 %s 不允许这样做", first, second))
	case "no-self":
		return say("missing-self", phrase.New("the method %s needs `self` as its first parameter",
			"方法 %s 的第一个参数应当是 `self`", first))
	case "import":
		return say("missing-import", phrase.New("this line uses %s, which has not been imported; add %s",
			"这一行使用了 %s，但还没有导入它；请加上 %s", first, second))
	case "scope":
		return say("outer-variable", phrase.New(
			"this function assigns to %s, which makes it a new local variable, with no value yet; "+
				"to use the outer one, start the function with %s",
			"这个函数给 %s 赋值，所以它成了新的局部变量，而此时还没有值；若要使用外层的变量，请在函数开头写 %s",
			first, finding.Code(f.Args[1]+" "+f.Args[0])))
	default:
		return finding.Finding{}
	}
}

var (
	severalNumbers = regexp.MustCompile(`^[-+]?[\d.]+(?:\s+[-+.\d]+)+$`)
	decimal        = regexp.MustCompile(`^[-+]?\d*\.\d+$`)
)

// badConversion explains int or float of a text, by what the text looks like.
func badConversion(line int, text, typeName string) finding.Finding {
	found := finding.NotANumber(line, text, typeName)
	switch {
	case severalNumbers.MatchString(text):
		found.Kind, found.Cause = finding.Format, "several-numbers"
		found.Message = phrase.New("this line converts %s to one number, but it holds %d; read them with %s",
			"这一行要把 %s 转换为一个数，但其中有 %d 个数；请用 %s 读入",
			finding.Code(`"`+text+`"`), len(strings.Fields(text)), finding.Code("map("+typeName+", input().split())"))
	case text == "":
		found.Message = phrase.New("%s; the line that was read may be blank, or the input may have ended",
			"%s；读到的可能是空行，也可能输入已经读完", found.Message)
	case decimal.MatchString(text):
		found.Message = phrase.New("%s; use `float` for a decimal", "%s；小数请用 `float` 转换", found.Message)
	}
	return found
}
