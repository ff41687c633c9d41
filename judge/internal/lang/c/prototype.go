package c

import (
	"fmt"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

var types = lang.TypeNames{
	Plain: map[value.Kind]string{
		value.KindVoid: "void", value.KindInt: "int", value.KindLong: "long long", value.KindDouble: "double",
		value.KindBool: "bool", value.KindChar: "char", value.KindString: "char*",
		value.KindList: "struct ListNode*", value.KindTree: "struct TreeNode*",
	},
	Array: "%s*",
	Null:  "NULL",
}

// variable is a C type and a name.
type variable struct{ spelling, name string }

// prototype is a function as LeetCode declares it in C.
type prototype struct {
	value.Function
	name, returns string
	// object is the class's pointer for a method, and empty otherwise.
	object []variable
	// arguments has for each parameter the value itself, then its sizes.
	arguments [][]variable
	// resultSizes are where the function puts the sizes of an array that it returns.
	resultSizes []variable
}

func sizeType(level int) string { return "int" + strings.Repeat("*", level) }

// sizeName gives aSize, aColSize, aCol2Size and so on.
func sizeName(name string, level int) string {
	switch level {
	case 0:
		return name + "Size"
	case 1:
		return name + "ColSize"
	default:
		return fmt.Sprintf("%sCol%dSize", name, level)
	}
}

func functionOf(f value.Function) prototype {
	p := prototype{Function: f, name: f.Name, returns: types.Of(f.Returns)}
	for _, param := range f.Params {
		group := []variable{{types.Of(param.Type), param.Name}}
		if lexicon.IsKeyword(param.Name) {
			group[0].name += "_"
		}
		_, depth := param.Type.Leaf()
		for level := range depth {
			group = append(group, variable{sizeType(level), sizeName(param.Name, level)})
		}
		p.arguments = append(p.arguments, group)
	}
	_, depth := f.Returns.Leaf()
	for level := range depth {
		name := sizeName("return", level)
		if level > 0 {
			name = strings.Replace(name, "Col", "Column", 1) + "s"
		}
		p.resultSizes = append(p.resultSizes, variable{sizeType(level + 1), name})
	}
	return p
}

// memberName lowers only the first letter of the class, as in lRUCacheCreate.
func memberName(class, member string) string {
	return strings.ToLower(class[:1]) + class[1:] + lang.Capitalise(member)
}

func constructorOf(s value.Signature) prototype {
	p := functionOf(value.Function{Params: s.Params})
	p.name, p.returns = memberName(s.Name, "Create"), s.Name+"*"
	return p
}

func methodOf(s value.Signature, method value.Function) prototype {
	p := functionOf(method)
	p.name, p.object = memberName(s.Name, method.Name), []variable{{s.Name + "*", "obj"}}
	for level := range p.resultSizes {
		p.resultSizes[level].name = sizeName("ret", level)
	}
	return p
}

func destructorOf(s value.Signature) prototype { return methodOf(s, value.Function{Name: "Free"}) }

func (p prototype) parameters() []variable {
	return slices.Concat(p.object, slices.Concat(p.arguments...), p.resultSizes)
}

func (p prototype) String() string {
	var list []string
	for _, parameter := range p.parameters() {
		list = append(list, parameter.spelling+" "+parameter.name)
	}
	return fmt.Sprintf("%s %s(%s)", p.returns, p.name, strings.Join(list, ", "))
}
