package checked

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/finding"
	"github.com/duipai-oj/duipai/judge/phrase"
)

const (
	mostWarnings = 5
	// mostWarningsRead bounds the work that a source can cause.
	mostWarningsRead = 40
)

func warningFlags() []string {
	return []string{
		"-Wformat", "-Wreturn-type", "-Wuninitialized", "-Wparentheses", "-Wempty-body", "-Waddress", "-Wunused-value",
		"-Wsizeof-pointer-memaccess", "-Wsizeof-pointer-div", "-Wsequence-point", "-Wno-attributes",
	}
}

var (
	warningLine = regexp.MustCompile(`(?m)^(\S+?):(\d+):\d+: warning: (.*)`)
	mismatch    = regexp.MustCompile(
		`^format '(.*?)' expects argument of type '(.*?)'.*, but argument (\d+) has type '(.*?)'(?: \{aka '(.*?)'\})?`)
	unmatched = regexp.MustCompile(`^format '(.*?)' expects a matching`)
	unsetName = regexp.MustCompile(`^'(\w+)' is used uninitialized`)
)

// readLog keeps the few warnings that are nearly always mistakes.
func (in *inspector) readLog() []finding.Finding {
	var warnings []finding.Finding
	for _, match := range warningLine.FindAllStringSubmatch(in.build.Log, mostWarningsRead) {
		spreadLine, _ := strconv.Atoi(match[2]) // Too many digits give a line that is not there.
		line := in.placeOf([]frame{{File: match[1], Line: spreadLine}}).line
		found, isKnown := in.warning(line, match[3])
		found.Line = line
		if isKnown && line > 0 && len(warnings) < mostWarnings && !slices.Contains(warnings, found) {
			warnings = append(warnings, found)
		}
	}
	return warnings
}

func (in *inspector) warning(line int, text string) (found finding.Finding, isKnown bool) {
	if match := mismatch.FindStringSubmatch(text); match != nil {
		return in.wrongFormat(line, match[1], match[2], match[3], cmp.Or(match[5], match[4]))
	}
	if match := unmatched.FindStringSubmatch(text); match != nil {
		return finding.FormatLacksValue(line, match[1]), true
	}
	if match := unsetName.FindStringSubmatch(text); match != nil {
		return unsetRead(line, match[1]), true
	}
	for _, known := range plainWarnings() {
		if regexp.MustCompile(known.sign).MatchString(text) {
			return known.Finding, known.Cause != "missing-return" || in.mayReachEnd(in.FunctionAt(line))
		}
	}
	return found, false
}

// conversions are the usual ones for each of GCC's types.
var conversions = map[string]string{
	"int": "%d", "unsigned int": "%u", "long int": "%ld", "long unsigned int": "%lu", "long long int": "%lld",
	"long long unsigned int": "%llu", "short int": "%hd", "char": "%c", "float": "%f",
	"double": "%lf", "long double": "%Lf",
}

// wrongFormat takes the type that a conversion wants, and the position and the type of its argument.
func (in *inspector) wrongFormat(line int, format, wanted, position, given string,
) (found finding.Finding, isKnown bool) {
	scans := strings.Contains(in.LineCode(line), "scanf")
	isLong := func(name string) bool { return strings.HasPrefix(name, "long ") && strings.Contains(name, "int") }
	isPointer := func(name string) bool { return strings.Contains(name, "*") }
	switch {
	// These work: one 64-bit integer for another, a length for an int, and the address of an array for the array.
	case isLong(wanted) && isLong(given) && isPointer(wanted) == isPointer(given),
		wanted == "int" && given == "long unsigned int", strings.HasPrefix(given, "char (*)"),
		strings.Contains(in.LineText(line), "I64"):
		return found, false
	case scans && isPointer(wanted) && conversions[given] != "":
		if variable := in.scannedArgument(line, position); variable != "" {
			return finding.MissingAmpersand(line, "scanf", variable), true
		}
	}
	pointee := strings.TrimRight(given, " *")
	found = finding.WrongFormat(line, format, given)
	if !scans && isPointer(given) && pointee != "char" && conversions[pointee] != "" {
		found.Message = phrase.New("%s; pass the value, with no `&`", "%s；请传入值本身，不要加 `&`", found.Message)
	} else if right := conversions[pointee]; right != "" && scans == isPointer(given) {
		found.Message = phrase.New("%s; write %s", "%s；请改用 %s", found.Message, finding.Code(right))
	}
	return found, true
}

var scanCall = regexp.MustCompile(`scanf\s*\(`)

// scannedArgument quotes an argument, counted from 1, of a line's first scanf that is given no address there.
func (in *inspector) scannedArgument(line int, position string) string {
	count, _ := strconv.Atoi(position) // Too many digits give an argument that is not there.
	for _, call := range in.Matches(line, scanCall) {
		start, end := call[1], in.Partner(call[1]-1)
		for i := 1; i < count && start < end; i++ {
			start = in.nextComma(start, end) + 1
		}
		if start < end && !strings.HasPrefix(in.After(start), "&") {
			return in.Quote(start, in.nextComma(start, end))
		}
	}
	return ""
}

// plainWarning is one whose sentence needs nothing from the compiler's.
type plainWarning struct {
	finding.Finding
	sign string
}

func plainWarnings() []plainWarning {
	warning := func(kind finding.Kind, cause, sign string, message phrase.Text) plainWarning {
		return plainWarning{Finding: finding.Finding{Kind: kind, Cause: cause, Message: message}, sign: sign}
	}
	return []plainWarning{
		warning(finding.Warning, "missing-return", `^control reaches end of non-void|^no return statement in function`,
			phrase.New("the function can reach its end without returning a value", "函数可能执行到末尾而没有返回值")),
		warning(finding.Warning, "assignment-in-condition", `around assignment used as truth value`,
			phrase.New("this condition assigns with `=`; to compare, write `==`", "这个条件用 `=` 做了赋值；若要比较，请写 `==`")),
		warning(finding.Warning, "chained-comparison", `^comparisons like 'X<=Y<=Z'`, phrase.New(
			"`a < b < c` compares c with 0 or 1; write `a < b && b < c`", "`a < b < c` 是拿 c 与 0 或 1 比较；请写成 `a < b && b < c`")),
		warning(finding.Warning, "precedence", `around comparison in operand of '[&|^]'`, phrase.New(
			"a comparison binds more tightly than `&`, `|` and `^`; add parentheses", "比较运算的优先级高于 `&`、`|` 和 `^`；请加上括号")),
		warning(finding.Warning, "empty-body", `around empty body in an 'if'`, phrase.New(
			"the `;` ends this `if`, so what follows always runs", "这个 `;` 结束了 `if`，因此后面的语句总会执行")),
		warning(finding.Warning, "string-comparison", `^comparison with string literal`, phrase.New(
			"this compares addresses and not text; use `strcmp`", "这里比较的是地址而不是内容；请使用 `strcmp`")),
		warning(finding.Warning, "no-effect", `^statement (?:with|has) no effect`, phrase.New(
			"this statement has no effect", "这条语句没有任何作用")),
		warning(finding.Warning, "size-of-pointer", `-Wsizeof-(?:pointer|array-argument)`, phrase.New(
			"`sizeof` gives the size of a pointer here, and not that of the array", "这里 `sizeof` 得到的是指针的大小，而不是数组的大小")),
		warning(finding.Warning, "unsequenced", `^operation on .* may be undefined`, phrase.New(
			"this line changes a variable and uses it again, in no fixed order", "这一行修改了某个变量又再次使用它，两者的先后顺序不确定")),
		warning(finding.Warning, "constant-overflow", `^(?:integer overflow in expression|overflow in conversion)`,
			phrase.New("a constant on this line does not fit in its type", "这一行的常量超出了其类型的范围")),
		warning(finding.Memory, "local-returned", `-Wreturn-local-addr`, phrase.New(
			"this line returns the address of a local variable, which ends with the function; allocate it, or make it `static`",
			"这一行返回了局部变量的地址，而该变量在函数返回后就不存在了；请动态分配，或声明为 `static`")),
	}
}
