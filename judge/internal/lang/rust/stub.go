package rust

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/value"
)

const sharedTree = "Rc<RefCell<TreeNode>>"

var types = lang.TypeNames{
	Plain: map[value.Kind]string{
		value.KindInt: "i32", value.KindLong: "i64", value.KindDouble: "f64", value.KindBool: "bool", value.KindChar: "char",
		value.KindString: "String", value.KindList: "Option<Box<ListNode>>", value.KindTree: "Option<" + sharedTree + ">",
	},
	Array: "Vec<%s>",
	Null:  "None",
	Zeros: map[value.Kind]string{value.KindDouble: "0.0", value.KindString: "String::new()", value.KindArray: "vec![]"},
}

var nodes = lang.Nodes(`#[derive(PartialEq, Eq, Clone, Debug)]
pub struct ListNode {
    pub val: i32,
    pub next: Option<Box<ListNode>>,
}

impl ListNode {
    pub fn new(val: i32) -> Self {
        ListNode { val, next: None }
    }
}
`, `#[derive(PartialEq, Eq, Debug)]
pub struct TreeNode {
    pub val: i32,
    pub left: Option<Rc<RefCell<TreeNode>>>,
    pub right: Option<Rc<RefCell<TreeNode>>>,
}

impl TreeNode {
    pub fn new(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }
}
`)

var (
	wordStart = regexp.MustCompile(`([a-z\d])([A-Z])`)
	// The capital after an abbreviation, as in getLRUKey.
	abbreviationEnd = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)
)

// snakeCase spells a name as LeetCode does for Rust.
func snakeCase(name string) string {
	name = strings.ToLower(wordStart.ReplaceAllString(abbreviationEnd.ReplaceAllString(name, "${1}_$2"), "${1}_$2"))
	if lexicon.IsKeyword(name) {
		return name + "_"
	}
	return name
}

// declaration writes the head of a function. A receiver such as &self may be empty.
func declaration(f value.Function, receiver string) string {
	list := lang.JoinParams(f.Params, func(_ int, param value.Param) string {
		if param.Name == f.Mutates {
			return snakeCase(param.Name) + ": &mut " + types.Of(param.Type)
		}
		return snakeCase(param.Name) + ": " + types.Of(param.Type)
	})
	head := fmt.Sprintf("fn %s(%s)", snakeCase(f.Name), strings.Trim(receiver+", "+list, ", "))
	if f.Returns.Kind != value.KindVoid {
		head += " -> " + types.Of(f.Returns)
	}
	return head
}

func constructorDeclaration(s value.Signature) string {
	return declaration(value.Function{Name: "new", Params: s.Params}, "") + " -> Self"
}

func stub(s value.Signature) string {
	opening := lang.NodeComment(s, nodes, "//")
	if s.Uses(value.KindTree) {
		opening += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n"
	}
	member := func(head, body string) string { return fmt.Sprintf("    %s {\n        %s\n    }\n", head, body) }
	if !s.IsClass() {
		return fmt.Sprintf("%simpl Solution {\n%s}\n", opening, member("pub "+declaration(s.Function, ""), types.Zero(s.Returns)))
	}
	members := []string{member(constructorDeclaration(s), s.Name+" {}")}
	for _, method := range s.Methods {
		members = append(members, member(declaration(method, "&self"), types.Zero(method.Returns)))
	}
	return fmt.Sprintf("%sstruct %s {\n    \n}\n\n// A method that changes the struct may take &mut self instead.\nimpl %[2]s {\n%s}\n", opening, s.Name, strings.Join(members, "\n"))
}
