package finding

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// Sentences for the exceptions and panics that several languages have.
// Where one takes a name or an expression, it is as the source has it, or empty if the line leaves a doubt.

// orElse quotes an expression, or has words stand for one that is not known.
func orElse(expression, en, zh string) phrase.Text {
	if expression == "" {
		return phrase.New(en, zh)
	}
	return phrase.Text{En: Code(expression), Zh: " " + Code(expression) + " "}
}

// mostCandidates are listed. More would only repeat the line.
const mostCandidates = 3

func oneOf(expressions []string) phrase.Text {
	quoted := make([]string, len(expressions))
	for i, expression := range expressions {
		quoted[i] = Code(expression)
	}
	return phrase.Text{En: strings.Join(quoted, " or "), Zh: " " + strings.Join(quoted, " 或 ") + " "}
}

// BadIndex is OutOfRange for an access whose name may be unknown. A negative length is unknown too.
func BadIndex(kind Kind, line int, access Access) Finding {
	if access.Name != "" && access.Length >= 0 {
		return OutOfRange(kind, line, access)
	}
	what := orElse(access.Name, "something", "某个序列")
	message := phrase.New("this line uses index %d of something that %s", "这一行使用了下标 %d，但被访问的序列%s",
		access.Index, extent(access.Length))
	if count := len(access.Candidates); count > 1 && count <= mostCandidates {
		what = oneOf(access.Candidates)
		message = phrase.New("this line uses index %d of %s, whichever %s",
			"这一行对%[2]s使用了下标 %[1]d，但被访问的那个%[3]s", access.Index, what, extent(access.Length))
	}
	switch {
	case access.Length < 0 && access.Index < 0:
		message = phrase.New("this line uses index %d of %s, but indices start at 0",
			"这一行对%[2]s使用了下标 %[1]d，但下标是从 0 开始的", access.Index, what)
	case access.Length < 0:
		message = phrase.New("this line uses index %d of %s, which is beyond its end",
			"这一行对%[2]s使用了下标 %[1]d，超出了它的末尾", access.Index, what)
	}
	return Finding{Kind: kind, Cause: "index-out-of-range", Line: line, Message: message}
}

// BadRange explains a slice or a substring. The bounds are written as in "2:9", and a negative length is unknown.
func BadRange(line int, name, bounds string, length int64) Finding {
	rule := phrase.New("a range needs 0 ≤ start ≤ end ≤ length", "区间必须满足 0 ≤ 起点 ≤ 终点 ≤ 长度")
	if length >= 0 {
		rule = phrase.New("%s, and the length is %d", "%s，而长度是 %d", rule, length)
	}
	message := phrase.New("this line takes the range %s of %s, but %s", "这一行取了%[2]s的区间 %[1]s，但%[3]s",
		Code(bounds), orElse(name, "a sequence", "某个序列"), rule)
	return Finding{Kind: Exception, Cause: "index-out-of-range", Line: line, Message: message}
}

// SomethingNull is Null for an expression that is not known.
func SomethingNull(kind Kind, line int, null string) Finding {
	message := phrase.New("this line uses a value that is %s here", "这一行使用的某个值此时是 %s", Code(null))
	return Finding{Kind: kind, Cause: "null", Line: line, Message: message}
}

var severalNumbers = regexp.MustCompile(`^[-+]?[\d.]+(?:\s+[-+.\d]+)+$`)

// NotANumber explains a conversion of text, by what the text looks like. The type is the language's, such as int,
// and split is how it parts a line into words.
func NotANumber(line int, text, typeName, split string) Finding {
	quoted, trimmed := Code(`"`+strings.ReplaceAll(text, "\n", `\n`)+`"`), strings.TrimSpace(text)
	if severalNumbers.MatchString(trimmed) {
		message := phrase.New("this line converts %s to one number, but it holds %d; split it first, with %s",
			"这一行要把 %s 转换为一个数，但其中有 %d 个数；请先用 %s 把它们分开", quoted, len(strings.Fields(text)), Code(split))
		return Finding{Kind: Format, Cause: "several-numbers", Line: line, Message: message}
	}
	message := phrase.New("this line converts %s to a number, but it is not a valid %s",
		"这一行要把 %s 转换为数，但它不是有效的 %s", quoted, Code(typeName))
	if text == "" {
		message = phrase.New("%s; the input may have ended, or have a blank line or two spaces here",
			"%s；可能是输入已经读完，或此处是空行或连续的空格", message)
	}
	return Finding{Kind: Exception, Cause: "not-a-number", Line: line, Message: message}
}

// TooLargeNumber explains a conversion of digits that do not fit a type.
func TooLargeNumber(line int, digits, typeName string) Finding {
	message := phrase.New("this line reads %s as %s, which cannot hold it; use a wider type",
		"这一行要把 %s 读作 %s，但该类型存不下它；请改用范围更大的类型", Code(digits), Code(typeName))
	return Finding{Kind: Overflow, Cause: "number-too-large", Line: line, Message: message}
}

// BadComparator explains a sort whose comparison contradicts itself.
func BadComparator(kind Kind, line int) Finding {
	message := phrase.New(
		"the comparison that this line sorts by contradicts itself; check it for equal elements, and for overflow",
		"这一行排序所用的比较规则自相矛盾；请检查两个元素相等的情况，以及是否发生溢出")
	return Finding{Kind: kind, Cause: "bad-comparator", Line: line, Message: message}
}

// NegativeSize explains making an array. The size is its digits.
func NegativeSize(line int, size string) Finding {
	message := phrase.New("this line asks for %s elements, but a size cannot be negative",
		"这一行申请了 %s 个元素，但长度不能是负数", size)
	return Finding{Kind: Exception, Cause: "negative-size", Line: line, Message: message}
}

// WrongType explains a cast or a type assertion.
func WrongType(line int, actual, wanted string) Finding {
	message := phrase.New("this line treats a value as %s, but it is %s", "这一行把一个值当作 %s 使用，但它实际上是 %s",
		Code(wanted), Code(actual))
	return Finding{Kind: Exception, Cause: "wrong-type", Line: line, Message: message}
}

// Deadlock explains a wait that nothing can end.
func Deadlock(line int) Finding {
	message := phrase.New("this line waits forever, since nothing that could end the wait is still running",
		"这一行会永远等待下去，因为能结束等待的代码都已不再运行")
	return Finding{Kind: Exception, Cause: "deadlock", Line: line, Message: message}
}
