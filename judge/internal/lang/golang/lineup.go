package golang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
)

const choiceName = "duipai_choice.go"

const choiceReader = `package main

import duipai_syscall "syscall"

var duipai_choice = func() uint32 {
	var digits [4]uint8
	file, _ := duipai_syscall.Open(%q, duipai_syscall.O_RDONLY, 0)
	duipai_syscall.Read(file, digits[:])
	return uint32(digits[0]) | uint32(digits[1])<<8 | uint32(digits[2])<<16 | uint32(digits[3])<<24
}()
`

func lineup(toolchain *lang.Toolchain) lang.Lineup {
	dialect := splice.Dialect{
		Syntax: syntax, Blocks: blocks, LargeArrays: largeArrays,
		Choice: "duipai_choice", Prepare: endFunctions, Errors: errorLines,
	}
	return dialect.Lineup(toolchain, "solution.go", 200, func(recipe lang.Recipe) lang.Recipe {
		recipe.Files[choiceName] = fmt.Sprintf(choiceReader, lang.ChoiceFile)
		// The flags have it optimise nothing and report every error. They must come before the files.
		recipe.Steps[0] = slices.Insert(recipe.Steps[0], 1, "-N", "-l", "-e")
		return recipe.WithFlags(choiceName)
	})
}

// parseAny takes a source with or without a package clause, and gives a nil file if it has a syntax error.
func parseAny(source string) (file *ast.File, offset func(token.Pos) int) {
	const header = "package main;"
	text := header + withoutPackageClause(source)
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, nil
	}
	return file, func(at token.Pos) int { return int(at-file.FileStart) - len(header) }
}

// endFunctions has a missing return fail as it runs. The compiler reports it at the function's end, in no one's branch.
func endFunctions(merged string) string {
	file, offset := parseAny(merged)
	if file == nil {
		return merged
	}
	var ends []lang.Edit
	add := func(signature *ast.FuncType, body *ast.BlockStmt) {
		if signature.Results != nil && body != nil {
			ends = append(ends, lang.Edit{At: offset(body.Rbrace), Text: "\nselect {}\n"})
		}
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			add(node.Type, node.Body)
		case *ast.FuncLit:
			add(node.Type, node.Body)
		}
	}
	return lang.Apply(merged, ends)
}

func blocks(source string) []splice.Block {
	file, offset := parseAny(source)
	if file == nil {
		return nil
	}
	var found []splice.Block
	add := func(opening, end token.Pos, list []ast.Stmt) {
		block := splice.Block{Start: offset(opening) + 1, End: offset(end)}
		for _, statement := range list {
			if !canStandInBlock(statement) {
				return
			}
			block.Statements = append(block.Statements,
				splice.Statement{End: offset(statement.End()), Declares: declares(statement)})
		}
		found = append(found, block)
	}
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.BlockStmt:
			add(node.Lbrace, node.Rbrace, node.List)
		case *ast.CaseClause:
			add(node.Colon, node.End(), node.Body)
		}
	}
	return found
}

func largeArrays(source string) []splice.Array {
	file, offset := parseAny(source)
	if file == nil {
		return nil
	}
	var found []splice.Array
	for node := range ast.Preorder(file) {
		array := splice.Array{Start: offset(node.Pos())}
		level, _ := node.(*ast.ArrayType)
		for level != nil && level.Len != nil && len(array.Bounds) < splice.MaxHead {
			array.Bounds += source[offset(level.Len.Pos()):offset(level.Len.End())] + " "
			level, _ = level.Elt.(*ast.ArrayType)
		}
		if array.IsLarge(splice.AlwaysConstant) {
			found = append(found, array)
		}
	}
	return found
}

func canStandInBlock(statement ast.Stmt) bool {
	switch statement := statement.(type) {
	case *ast.CaseClause, *ast.CommClause:
		return false
	case *ast.BranchStmt:
		return statement.Tok != token.FALLTHROUGH
	default:
		return true
	}
}

func declares(statement ast.Stmt) bool {
	switch statement := statement.(type) {
	case *ast.DeclStmt:
		return true
	case *ast.AssignStmt:
		return statement.Tok == token.DEFINE
	case *ast.LabeledStmt:
		return declares(statement.Stmt)
	default:
		return false
	}
}

var placeInSolution = regexp.MustCompile(`\bsolution\.go:(\d+)`)

func errorLines(log string) [][]int {
	var errors [][]int
	for message := range strings.Lines(log) {
		if !strings.HasPrefix(message, "\t") {
			errors = append(errors, splice.Lines(placeInSolution, message))
		}
	}
	return errors
}
