package finding

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// packagesBelow parses the Go files of the judge that make findings, by folder.
func packagesBelow(t *testing.T, root string) map[string][]*ast.File {
	t.Helper()
	packages := map[string][]*ast.File{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() && (strings.HasPrefix(entry.Name(), "_") || entry.Name() == "testdata") {
			return fs.SkipDir
		}
		if !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		packages[filepath.Dir(path)] = append(packages[filepath.Dir(path)], file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}

func nameOf(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

func isCause(e ast.Expr) bool { return strings.HasSuffix(strings.ToLower(nameOf(e)), "cause") }

func eachNode(files []*ast.File, visit func(ast.Node)) {
	for _, file := range files {
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

// placesOfCauses tells, for each function that takes a cause, which of its arguments that is.
func placesOfCauses(files []*ast.File) map[string]int {
	places := map[string]int{}
	note := func(name string, signature *ast.FuncType) {
		var parameters []*ast.Ident
		for _, field := range signature.Params.List {
			parameters = append(parameters, field.Names...)
		}
		if at := slices.IndexFunc(parameters, func(p *ast.Ident) bool { return isCause(p) }); at >= 0 {
			places[name] = at
		}
	}
	eachNode(files, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			note(node.Name.Name, node.Type)
		case *ast.AssignStmt:
			if closure, isClosure := node.Rhs[0].(*ast.FuncLit); isClosure {
				note(nameOf(node.Lhs[0]), closure.Type)
			}
		}
	})
	return places
}

// causesIn lists the string literals that are given to a field, a variable or a parameter which is named a cause.
func causesIn(files []*ast.File) []string {
	var causes []string
	add := func(value ast.Expr) {
		if literal, isLiteral := value.(*ast.BasicLit); isLiteral && literal.Kind == token.STRING {
			cause, _ := strconv.Unquote(literal.Value) // It has been parsed.
			causes = append(causes, cause)
		}
	}
	places := placesOfCauses(files)
	eachNode(files, func(node ast.Node) {
		switch node := node.(type) {
		case *ast.KeyValueExpr:
			if isCause(node.Key) {
				add(node.Value)
			}
		case *ast.ValueSpec:
			if isCause(node.Names[0]) && len(node.Values) > 0 {
				add(node.Values[0])
			}
		case *ast.AssignStmt:
			if at := slices.IndexFunc(node.Lhs, isCause); at >= 0 && at < len(node.Rhs) {
				add(node.Rhs[at])
			}
		case *ast.CallExpr:
			if at, takesOne := places[nameOf(node.Fun)]; takesOne && at < len(node.Args) {
				add(node.Args[at])
			}
		}
	})
	return causes
}

func TestEveryCauseHasALabel(t *testing.T) {
	found := map[string]bool{}
	for _, root := range []string{".", "../diagnose", "../internal/lang", "../internal/slip"} {
		for folder, files := range packagesBelow(t, root) {
			for _, cause := range causesIn(files) {
				if _, isLabelled := causeLabels[cause]; !isLabelled && !found[cause] && cause != "" {
					t.Errorf("the cause %q in %s has no label in causeLabels", cause, folder)
				}
				found[cause] = true
			}
		}
	}
	// This also shows that the search finds what it should.
	for cause := range causeLabels {
		if !found[cause] {
			t.Errorf("no finding has the cause %q", cause)
		}
	}
}
