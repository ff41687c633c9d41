package python

import (
	"regexp"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/internal/lang"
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
		wanted := lang.Number(f.Args[0])
		if f.Args[1] == "" {
			return say("unpacking", phrase.New("this line unpacks into %d names, but is given more values",
				"这一行要解包给 %d 个变量，但实际的值更多", wanted))
		}
		return say("unpacking", phrase.New("this line unpacks into %d names, but the number of values is %d",
			"这一行要解包给 %d 个变量，但实际有 %d 个值", wanted, lang.Number(f.Args[1])))
	case "unpack-one":
		return say("unpacking", phrase.New("this line unpacks into several names, but is given a single %s",
			"这一行要解包给多个变量，但得到的只是一个 %s", first))
	case "text-and-number":
		return say("text-for-number", phrase.New(
			"this line mixes a string with arithmetic or a number; convert with `int()` or `str()`",
			"这一行把字符串和数或算术运算混用了；请用 `int()` 或 `str()` 转换"))
	case "list-for-int":
		return say("wrong-type", phrase.New("this line needs an integer, but %s is a list; its length is %s",
			"这一行需要整数，但 %s 是列表；它的长度是 %s", first, finding.Code("len("+f.Args[0]+")")))
	case "converts-list":
		return say("several-numbers", phrase.New("%s converts one value, but is given a list; convert each with %s",
			"%s 只能转换一个值，但传入的是列表；请用 %s 逐个转换", first, finding.Code("map("+f.Args[0]+", …)")))
	case "not-comparable":
		return say("not-comparable", phrase.New(
			"this line has to put values of type %s in order, but they have none; "+
				"sort by a `key`, or in a tuple put a unique number before each",
			"这一行需要比较 %s 类型的值，但它们没有大小顺序；请用 `key` 排序，或在元组中把一个不重复的数放在它前面", first))
	case "joins-numbers":
		return say("wrong-type", phrase.New(
			"`join` takes only strings, but an element here has the type %s; convert them with `map(str, …)`",
			"`join` 只能连接字符串，但这里有元素的类型是 %s；请用 `map(str, …)` 转换", first))
	case "module":
		return say("missing-module", phrase.New("this line imports %s, which the judge does not have",
			"这一行导入了 %s，但评测机上没有这个模块", first))
	case "parameters":
		return say("wrong-parameters", phrase.New(
			"the parameters of %s are not those of the starting code, so the judge cannot call it",
			"%s 的参数与初始代码不一致，评测时无法调用它", first))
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
		return say("unmodifiable", phrase.New("this line assigns to an element of %s, but its type %s does not allow that",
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

var decimal = regexp.MustCompile(`^[-+]?\d*\.\d+$`)

// badConversion explains int or float of a text.
func badConversion(line int, text, typeName string) finding.Finding {
	found := finding.NotANumber(line, text, typeName, "map("+typeName+", input().split())")
	switch {
	case text == " ":
		found.Message = phrase.New("%s; a string is gone through by characters, unless `split()` parts it into words",
			"%s；遍历字符串得到的是单个字符，要按词分开请用 `split()`", found.Message)
	case decimal.MatchString(text):
		found.Message = phrase.New("%s; use `float` for a decimal", "%s；小数请用 `float` 转换", found.Message)
	}
	return found
}
