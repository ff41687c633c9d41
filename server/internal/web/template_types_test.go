package web

import (
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"text/template/parse"
)

// A template reaches fields and methods by name, so the compiler misses a wrong one, and other tests meet it only
// in the branches that they run. This follows each view's type through all branches.
func TestTemplatesNameOnlyWhatTheirViewsHave(t *testing.T) {
	c := &templateCheck{t: t, trees: map[string]*parse.Tree{}, seen: map[string]map[string]bool{}}
	all := parse.New("pages")
	all.Mode = parse.SkipFuncCheck
	if _, err := all.Parse(pageSources(t), "", "", c.trees); err != nil {
		t.Fatal(err)
	}
	for _, use := range templateUses(t) {
		c.template(use.name, use.view)
		if title := use.name + ".title"; c.trees[title] != nil {
			c.template(title, use.view)
		}
	}
	for name := range c.trees {
		if c.seen[name] == nil && name != all.Name {
			t.Errorf("nothing shows the template %s", name)
		}
	}
}

type templateUse struct {
	name string
	view types.Type
}

// templateUses finds each kit.Page, and each call that gives constant names with a last parameter named view.
func templateUses(t *testing.T) (uses []templateUse) {
	t.Helper()
	files, info := typedSources(t)
	add := func(name, view ast.Expr) {
		if value := info.Types[name].Value; value != nil && value.Kind() == constant.String {
			uses = append(uses, templateUse{constant.StringVal(value), info.TypeOf(view)})
		}
	}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.CallExpr:
				callee, _ := info.TypeOf(node.Fun).(*types.Signature)
				if callee == nil || !strings.HasSuffix(callee.Params().String(), "view any)") {
					continue
				}
				last := len(node.Args) - 1
				for _, name := range node.Args[:last] {
					add(name, node.Args[last])
				}
			case *ast.CompositeLit:
				if strings.HasSuffix(info.TypeOf(node).String(), "kit.Page") && len(node.Elts) >= 2 {
					add(node.Elts[0].(*ast.KeyValueExpr).Value, node.Elts[1].(*ast.KeyValueExpr).Value)
				}
			}
		}
	}
	return uses
}

// typedSources reads the packages below this one, with their imports as the compiler has left them.
func typedSources(t *testing.T) (all []*ast.File, info *types.Info) {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}")
	listed, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	compiled := map[string]string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		compiled[path] = file
	}
	positions, byFolder := token.NewFileSet(), map[string][]*ast.File{}
	names, _ := filepath.Glob("*/*.go") // The pattern is well formed.
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(positions, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		byFolder[filepath.Dir(name)] = append(byFolder[filepath.Dir(name)], file)
		all = append(all, file)
	}
	open := func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) }
	config := types.Config{Importer: importer.ForCompiler(positions, "gc", open)}
	info = &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	for folder, files := range byFolder {
		if _, err := config.Check(folder, positions, files, info); err != nil {
			t.Fatal(err)
		}
	}
	return all, info
}

type templateCheck struct {
	t     *testing.T
	trees map[string]*parse.Tree
	// seen has the types with which each template has been checked.
	seen map[string]map[string]bool
}

// scope has the type of the dot and of each variable. Nil is a type that is not known, such as a function's result.
type scope struct {
	*templateCheck
	name      string
	dot       types.Type
	variables map[string]types.Type
}

func (c *templateCheck) template(name string, view types.Type) {
	if c.trees[name] == nil {
		c.t.Errorf("there is no template %s", name)
		return
	}
	if c.seen[name] == nil {
		c.seen[name] = map[string]bool{}
	}
	if key := types.TypeString(view, nil); !c.seen[name][key] {
		c.seen[name][key] = true
		scope{c, name, view, map[string]types.Type{"$": view}}.list(c.trees[name].Root)
	}
}

func (s scope) inner() scope {
	s.variables = maps.Clone(s.variables)
	return s
}

func (s scope) list(list *parse.ListNode) {
	if list == nil {
		return
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.ActionNode:
			s.typeOf(node.Pipe)
		case *parse.TemplateNode:
			s.template(node.Name, s.typeOf(node.Pipe))
		case *parse.IfNode:
			s.inner().branch(&node.BranchNode)
		case *parse.WithNode:
			s.inner().branch(&node.BranchNode)
		case *parse.RangeNode:
			s.inner().branch(&node.BranchNode)
		}
	}
}

func (s scope) branch(node *parse.BranchNode) {
	value, body := s.typeOf(node.Pipe), s
	switch node.NodeType {
	case parse.NodeWith:
		body.dot = value
	case parse.NodeRange:
		body.dot = elementOf(value)
		for i, variable := range node.Pipe.Decl {
			s.variables[variable.Ident[0]] = nil
			if i == len(node.Pipe.Decl)-1 {
				s.variables[variable.Ident[0]] = body.dot
			}
		}
	}
	body.list(node.List)
	s.list(node.ElseList)
}

func elementOf(collection types.Type) types.Type {
	if collection == nil {
		return nil
	}
	if elements, ok := collection.Underlying().(interface{ Elem() types.Type }); ok {
		return elements.Elem()
	}
	return nil
}

func (s scope) typeOf(node parse.Node) (result types.Type) {
	switch node := node.(type) {
	case *parse.DotNode:
		return s.dot
	case *parse.FieldNode:
		return s.member(s.dot, node.Ident)
	case *parse.VariableNode:
		return s.member(s.variables[node.Ident[0]], node.Ident[1:])
	case *parse.ChainNode:
		return s.member(s.typeOf(node.Node), node.Field)
	case *parse.PipeNode:
		if node == nil {
			return nil
		}
		for _, command := range node.Cmds {
			result = s.command(command.Args)
		}
		for _, variable := range node.Decl {
			s.variables[variable.Ident[0]] = result
		}
	}
	return result
}

func (s scope) command(words []parse.Node) types.Type {
	typed := make([]types.Type, len(words))
	for i, word := range words {
		typed[i] = s.typeOf(word)
	}
	switch words[0].String() {
	case "index":
		return elementOf(typed[1])
	case "repeated":
		s.template(words[1].(*parse.StringNode).Text, typed[2])
	}
	return typed[0]
}

func (s scope) member(owner types.Type, names []string) types.Type {
	for _, name := range names {
		if owner == nil || types.IsInterface(owner) {
			return nil
		}
		found, _, _ := types.LookupFieldOrMethod(owner, true, nil, name)
		switch found := found.(type) {
		case *types.Var:
			owner = found.Type()
		case *types.Func:
			owner = found.Signature().Results().At(0).Type()
		default:
			s.t.Errorf("the template %s asks for %s, which %s lacks", s.name, name, owner)
			return nil
		}
	}
	return owner
}
