package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// scope lists the variables that a probe can name, in the order of their declarations. It is never changed in place.
type scope []string

// arguments are the names in one string, and then a pointer to each variable.
func (s scope) arguments() string {
	var out strings.Builder
	fmt.Fprintf(&out, "%q", strings.Join(s, " "))
	for _, name := range s {
		out.WriteString(", &" + name)
	}
	return out.String()
}

// without hides the variables that a constant or a type has taken the names of.
func (s scope) without(names ...*ast.Ident) scope {
	return slices.DeleteFunc(slices.Clone(s), func(variable string) bool {
		return slices.ContainsFunc(names, func(name *ast.Ident) bool { return name.Name == variable })
	})
}

func (s scope) with(names ...*ast.Ident) scope {
	s = slices.Clone(s)
	for _, name := range names {
		if name.Name != "_" && len(s) < maxProbeVariables && !slices.Contains(s, name.Name) {
			s = append(s, name.Name)
		}
	}
	return s
}

func (s scope) withVariables(targets ...ast.Expr) scope {
	for _, target := range targets {
		if name, ok := target.(*ast.Ident); ok {
			s = s.with(name)
		}
	}
	return s
}

func (s scope) withFields(fields *ast.FieldList) scope {
	if fields == nil {
		return s
	}
	for _, field := range fields.List {
		s = s.with(field.Names...)
	}
	return s
}

// after adds what a statement declares for those that follow it. The statement may be nil.
func (s scope) after(statement ast.Stmt) scope {
	switch statement := statement.(type) {
	case *ast.AssignStmt:
		if statement.Tok == token.DEFINE {
			return s.withVariables(statement.Lhs...)
		}
	case *ast.DeclStmt:
		return s.declaring(statement.Decl)
	}
	return s
}

func (s scope) declaring(declaration ast.Decl) scope {
	general, ok := declaration.(*ast.GenDecl)
	if !ok {
		return s
	}
	for _, spec := range general.Specs {
		if general.Tok == token.VAR {
			s = s.with(declaredNames(spec)...)
		} else {
			s = s.without(declaredNames(spec)...)
		}
	}
	return s
}

func packageScope(file *ast.File) (s scope) {
	for _, declaration := range file.Decls {
		s = s.declaring(declaration)
	}
	return s
}

// capturedBy keeps the variables that a function literal mentions.
func (s scope) capturedBy(f *ast.FuncLit) scope {
	if len(s) == 0 {
		return nil
	}
	mentioned := map[string]bool{}
	for node := range ast.Preorder(f.Body) {
		if name, ok := node.(*ast.Ident); ok {
			mentioned[name.Name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(s), func(name string) bool { return !mentioned[name] })
}
