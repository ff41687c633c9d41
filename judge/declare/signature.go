package declare

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const (
	maxParams  = 10
	maxMethods = 20
	maxDepth   = 3
)

var (
	comments  = regexp.MustCompile(`(?s:/\*.*?\*/)|(?://|#)[^\n]*|` + "```[a-z]*|`")
	modifiers = regexp.MustCompile(`^(?:(?:public|static|final|def)\s+)+`)
	classHead = regexp.MustCompile(`^class\s+([^\s(]+)\s*(?:\((.*)\))?$`)
	// What stands before the name, the name, the parameters, and what follows them.
	functionHead = regexp.MustCompile(`^(.*?)([^\s\]>(]+)\s*\(([^()]*)\)[\s,:]*(?:->)?\s*(.*)$`)
	typeFirst    = regexp.MustCompile(`^(.*[\s\]>])([^\s\]>]+)$`)
	modifies     = regexp.MustCompile(`(?:^|\s)(?:(?:modifies|changes)\s+|修改\s*)(\S+)$|(?:^|\s)in place$`)
	container    = regexp.MustCompile(`^(?:List|ArrayList)<(.*)>$|^(?:List|list)\[(.*)\]$|^Optional\[(ListNode|TreeNode)\]$`)
)

// signatureReader gathers the heads of a pasted stub.
type signatureReader struct {
	class          *value.Function
	hasConstructor bool
	functions      []value.Function
	// lines holds each function's line number.
	lines     []int
	classLine int
}

func signatureFault(line int, err error) error {
	return phrase.New("signature, line %d: %s", "签名第 %d 行：%s", line, phrase.Of(err))
}

// Signature reads a signature alone.
func Signature(text string) (value.Signature, error) {
	text = comments.ReplaceAllStringFunc(charset.HalfWidth(strings.Join(charset.Lines(text), "\n")), func(comment string) string {
		return " " + strings.Repeat("\n", strings.Count(comment, "\n"))
	})
	var r signatureReader
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		number, line := i+1, lines[i]
		for open := unclosed(line); open > 0 && i+1 < len(lines); open += unclosed(lines[i]) {
			i++
			line += " " + lines[i]
		}
		for head := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("{};", r) }) {
			if err := r.read(number, modifiers.ReplaceAllString(strings.Trim(head, " :"), "")); err != nil {
				return value.Signature{}, signatureFault(number, err)
			}
		}
	}
	return r.finish()
}

func unclosed(line string) int { return strings.Count(line, "(") - strings.Count(line, ")") }

func (r *signatureReader) read(line int, head string) (err error) {
	if head == "" || head == "pass" {
		return nil
	}
	if match := classHead.FindStringSubmatch(head); match != nil {
		if r.class != nil || len(r.functions) > 0 {
			return phrase.New("a class must come first, and there can be only one", "类必须写在最前面，且只能有一个")
		}
		r.class, r.classLine, r.hasConstructor = &value.Function{Name: match[1]}, line, strings.HasSuffix(head, ")")
		r.class.Params, err = parseParams(match[2])
		return err
	}
	f, err := parseFunction(head)
	switch {
	case err != nil:
		return err
	case r.class == nil || f.Name != r.class.Name && f.Name != "__init__":
		r.functions, r.lines = append(r.functions, f), append(r.lines, line)
	case r.hasConstructor || f.Returns.Kind != value.KindVoid:
		return phrase.New("a class has one constructor, which returns nothing; remove or rename this", "类只能有一个构造函数，且没有返回值；请删除或改名")
	default:
		r.class.Params, r.classLine, r.hasConstructor = f.Params, line, true
	}
	return nil
}

func (r *signatureReader) finish() (value.Signature, error) {
	switch {
	case len(r.functions) == 0 && r.class == nil:
		return value.Signature{}, phrase.New("the signature is empty; write one such as: int[] twoSum(int[] nums, int target)",
			"签名为空；请参照此例填写：int[] twoSum(int[] nums, int target)")
	case len(r.functions) == 0 || len(r.functions) > maxMethods:
		return value.Signature{}, signatureFault(max(r.classLine, 1), phrase.New("a class needs 1 to %d methods, one on each line, such as: int get(int key)",
			"类需要 1 到 %d 个方法，每行一个，例如：int get(int key)", maxMethods))
	case r.class == nil && len(r.functions) > 1:
		return value.Signature{}, signatureFault(r.lines[1], phrase.New("a problem has one function; for several, start with a line such as: class Tally(int start)",
			"一道题只能有一个函数；如需多个，请在开头加一行，例如：class Tally(int start)"))
	case r.class == nil || r.class.Name == "Solution" && !r.hasConstructor && len(r.functions) == 1:
		f, err := checkFunction(r.functions[0])
		if err != nil {
			return value.Signature{}, signatureFault(r.lines[0], err)
		}
		return value.Signature{Function: f}, nil
	}
	if err := checkNames(className, *r.class); err != nil {
		return value.Signature{}, signatureFault(r.classLine, err)
	}
	taken := spellings{}
	for i, method := range r.functions {
		err := checkNames(methodName, method)
		if err == nil {
			err = taken.claim(method.Name)
		}
		if err == nil && method.Mutates != "" {
			err = phrase.New("a method is judged on what it returns; remove \"modifies\"", "方法只按返回值评测；请删除 \"modifies\"")
		}
		if err != nil {
			return value.Signature{}, signatureFault(r.lines[i], err)
		}
	}
	return value.Signature{Function: *r.class, Methods: r.functions}, nil
}

// checkFunction also settles what a void function is judged on.
func checkFunction(f value.Function) (value.Function, error) {
	if err := checkNames(functionName, f); err != nil {
		return f, err
	}
	changed := slices.IndexFunc(f.Params, func(param value.Param) bool {
		kind := param.Type.Kind
		return (kind == value.KindArray || kind == value.KindList || kind == value.KindTree) && (f.Mutates == "" || f.Mutates == param.Name)
	})
	switch {
	case len(f.Params) == 0:
		return f, phrase.New("%s needs at least one parameter", "%s 至少需要一个参数", f.Name)
	case f.Returns.Kind != value.KindVoid && f.Mutates != "":
		return f, phrase.New("%s is judged on what it returns; make it void, or remove \"modifies\"", "%s 按返回值评测；请改为 void，或删除 \"modifies\"", f.Name)
	case f.Returns.Kind != value.KindVoid:
		return f, nil
	case changed < 0 && f.Mutates != "":
		return f, phrase.New("%s has no array, list or tree named %s; name one that it has", "%s 没有名为 %s 的数组、链表或树；请写出正确的参数名", f.Name, value.Abbreviate(f.Mutates))
	case changed < 0:
		return f, phrase.New("%s returns nothing and has no array, list or tree to change; give it a result type",
			"%s 没有返回值，也没有可修改的数组、链表或树；请写出返回类型", f.Name)
	}
	f.Mutates = f.Params[changed].Name
	return f, nil
}

func parseFunction(head string) (f value.Function, err error) {
	match := functionHead.FindStringSubmatch(head)
	if match == nil {
		return f, phrase.New("%q is no signature; leave out any body, and write it like: int[] twoSum(int[] nums, int target)",
			"%q 不是签名；请去掉函数体，并参照此例：int[] twoSum(int[] nums, int target)", value.Abbreviate(head))
	}
	f.Name = match[2]
	after := match[4]
	if clause := modifies.FindStringSubmatch(after); clause != nil {
		f.Mutates, after = clause[1], strings.TrimSuffix(after, clause[0])
	}
	if f.Params, err = parseParams(match[3]); err != nil {
		return f, err
	}
	if result := strings.TrimSpace(match[1] + " " + after); result != "" && result != "void" && result != "None" {
		f.Returns, err = parseType(result)
	}
	return f, err
}

func parseParams(list string) ([]value.Param, error) {
	var params []value.Param
	for i, text := range strings.Split(list, ",") {
		if text = modifiers.ReplaceAllString(strings.TrimSpace(text), ""); text == "" || i == 0 && text == "self" {
			continue
		}
		name, typeName, found := strings.Cut(text, ":")
		if match := typeFirst.FindStringSubmatch(text); !found && match != nil {
			typeName, name, found = match[1], match[2], true
		}
		if !found {
			return nil, phrase.New("the parameter %q needs a type and a name, as in: int[] nums", "参数 %q 需要类型和名字，例如：int[] nums", value.Abbreviate(text))
		}
		t, err := parseType(typeName)
		if err != nil {
			return nil, err
		}
		params = append(params, value.Param{Name: strings.TrimSpace(name), Type: t})
	}
	if len(params) > maxParams {
		return nil, phrase.New("there are %d parameters, but the limit is %d", "共有 %d 个参数，但上限为 %d", len(params), maxParams)
	}
	return params, nil
}

func parseType(text string) (value.Type, error) {
	name := strings.ReplaceAll(text, " ", "")
	var boxed []bool // For each level of array, the outermost first.
	for len(boxed) <= maxDepth {
		if inner, isArray := strings.CutSuffix(name, "[]"); isArray {
			name, boxed = inner, append(boxed, false)
		} else if match := container.FindStringSubmatch(name); match == nil {
			break
		} else if name = match[1] + match[2] + match[3]; match[3] == "" {
			boxed = append(boxed, match[1] != "")
		}
	}
	if len(boxed) > maxDepth {
		return value.Type{}, phrase.New("arrays may be nested only %d deep; simplify %q", "数组最多嵌套 %d 层；请简化 %q", maxDepth, value.Abbreviate(text))
	}
	kind, known := map[string]value.Kind{
		"int": value.KindInt, "Integer": value.KindInt, "long": value.KindLong, "Long": value.KindLong, "longlong": value.KindLong,
		"double": value.KindDouble, "Double": value.KindDouble, "float": value.KindDouble,
		"boolean": value.KindBool, "Boolean": value.KindBool, "bool": value.KindBool, "char": value.KindChar, "Character": value.KindChar,
		"String": value.KindString, "string": value.KindString, "str": value.KindString, "ListNode": value.KindList, "TreeNode": value.KindTree,
	}[name]
	if !known {
		return value.Type{}, phrase.New("there is no type %q; use %s, or an array or a List of those", "没有 %q 这种类型；请使用 %s，或它们的数组、List",
			value.Abbreviate(strings.TrimSpace(text)), "int, long, double, boolean, char, String, ListNode, TreeNode")
	}
	t := value.Of(kind)
	for _, isBoxed := range slices.Backward(boxed) {
		t = value.ArrayOf(t)
		t.Boxed = isBoxed
	}
	return t, nil
}
