package golang

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// Probes name every variable in scope, so a source could make them far larger than itself. These bound that.
const (
	maxProbeBytes     = 4 << 20
	maxProbeVariables = 64
)

// prober puts calls of package cover or trace into a source, each within a line, so that no line moves.
type prober struct {
	tracing   bool
	positions *token.FileSet
	inserts   []lang.Edit
	size      int
}

// withProbes returns a source that calls the package of an instrument. One that does not parse is left as it is,
// for the compiler to say what is wrong.
func withProbes(source string, instrument lang.Instrument) (string, error) {
	p := &prober{tracing: instrument == lang.Traced, positions: token.NewFileSet()}
	file, err := parser.ParseFile(p.positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return source, nil //nolint:nilerr // The compiler reports it.
	}
	library, ending := "duipai_cover", "duipai_.Reach"
	if p.tracing {
		library, ending = "duipai_trace", "duipai_.Globals("+packageScope(file).arguments()+")"
	}
	p.put(file.Name.End(), fmt.Sprintf("; import duipai_ %q", library))
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok {
			p.function(f.Name.Name, f.Type, f.Body, scope{}.withFields(f.Recv))
		} else {
			p.literals(declaration, place{})
		}
	}
	if p.size > maxProbeBytes {
		return "", phrase.New("error: the program is too large to be followed line by line", "错误：程序过大，无法逐行跟踪")
	}
	return lang.Apply(source, p.inserts) + "\nvar _ = " + ending + "\n", nil
}

// put keeps the order of inserts at one position.
func (p *prober) put(at token.Pos, text string) {
	p.size += len(text)
	if p.size <= maxProbeBytes {
		p.inserts = append(p.inserts, lang.Edit{At: p.positions.File(at).Offset(at), Text: text})
	}
}

func (p *prober) line(at token.Pos) int { return p.positions.Position(at).Line }

// place is what is known where a statement stands.
type place struct {
	scope scope
	// line has had its step already.
	line  int
	loops *loop
}

// loop is a for statement, within the loops outside it.
type loop struct {
	label string
	// nextPass is the probe of its header.
	nextPass string
	outer    *loop
}

// probe is a statement that reports a line.
func (p *prober) probe(line int, visible scope) string {
	if p.size > maxProbeBytes {
		return ""
	}
	if p.tracing {
		return fmt.Sprintf("duipai_frame.Step(%d, %s); ", line, visible.arguments())
	}
	return fmt.Sprintf("duipai_.Reach(%d); ", line)
}

// arrive puts a probe at a position, for the line of a node. A line's further statements are part of its step.
func (p *prober) arrive(at token.Pos, node ast.Node, here place) place {
	line := p.line(node.Pos())
	if line != here.line {
		p.put(at, p.probe(line, here.scope))
	}
	if !p.tracing {
		for _, further := range p.furtherLines(node) {
			p.put(at, p.probe(further, scope{}))
		}
	}
	here.line = line
	return here
}

// furtherLines are those on which a statement goes on, apart from the blocks within it.
func (p *prober) furtherLines(statement ast.Node) (lines []int) {
	last := p.line(statement.Pos())
	inspectOwn(statement, func(node ast.Node) {
		if line := p.line(node.Pos()); line > last {
			lines, last = append(lines, line), line
		}
	})
	return lines
}

// inspectOwn visits a statement's nodes, but not its blocks, the bodies of its clauses or what follows an else.
func inspectOwn(statement ast.Node, visit func(ast.Node)) {
	ast.Inspect(statement, func(node ast.Node) bool {
		switch node.(type) {
		case nil, *ast.BlockStmt:
			return false
		case ast.Stmt:
			if node != statement && !isPartOfHeader(node, statement) {
				return false
			}
		}
		visit(node)
		return true
	})
}

func isPartOfHeader(node, statement ast.Node) bool {
	switch s := statement.(type) {
	case *ast.IfStmt:
		return node != s.Else
	case *ast.CaseClause:
		return false
	case *ast.CommClause:
		return node == s.Comm
	default:
		return true
	}
}

// literals probes the functions within a statement or a declaration, apart from those in its blocks.
func (p *prober) literals(statement ast.Node, here place) {
	names := map[ast.Expr]string{}
	inspectOwn(statement, func(node ast.Node) {
		nameLiterals(node, names)
		if f, ok := node.(*ast.FuncLit); ok {
			p.function(cmp.Or(names[f], "func"), f.Type, f.Body, here.scope.capturedBy(f))
		}
	})
}

// nameLiterals notes the variables to which expressions are assigned, as in dfs = func(...).
func nameLiterals(node ast.Node, names map[ast.Expr]string) {
	switch n := node.(type) {
	case *ast.AssignStmt:
		for i := range min(len(n.Lhs), len(n.Rhs)) {
			if name, ok := n.Lhs[i].(*ast.Ident); ok {
				names[n.Rhs[i]] = name.Name
			}
		}
	case *ast.ValueSpec:
		for i := range min(len(n.Names), len(n.Values)) {
			names[n.Values[i]] = n.Names[i].Name
		}
	}
}

func (p *prober) function(name string, signature *ast.FuncType, body *ast.BlockStmt, outer scope) {
	if body == nil || p.size > maxProbeBytes {
		return
	}
	// A body is read once more for each function around it, which counts as well.
	p.size += int(body.End() - body.Pos())
	if p.tracing {
		const opening = "duipai_frame := duipai_.Enter(%q); defer duipai_frame.Leave(%s); "
		p.put(body.Lbrace+1, fmt.Sprintf(opening, name, strings.Join(p.results(signature.Results), ", ")))
	}
	visible := outer.withFields(signature.Params).withFields(signature.Results)
	end := p.statements(body.List, place{scope: visible})
	// The closing brace shows what the last line did.
	if line := p.line(body.Rbrace); p.tracing && signature.Results.NumFields() == 0 && line != end.line {
		p.put(body.Rbrace, "; "+p.probe(line, end.scope))
	}
}

// results names those of a function that have no names, and returns a pointer to each that is not blank.
func (p *prober) results(results *ast.FieldList) (pointers []string) {
	if results == nil {
		return nil
	}
	if !results.Opening.IsValid() {
		p.put(results.Pos(), "(")
		p.put(results.End(), ")")
	}
	for i, field := range results.List {
		if len(field.Names) == 0 {
			name := fmt.Sprint("duipai_result", i)
			p.put(field.Pos(), name+" ")
			pointers = append(pointers, "&"+name)
		}
	}
	for _, name := range (scope{}).withFields(results) {
		pointers = append(pointers, "&"+name)
	}
	return pointers
}

func (p *prober) statements(list []ast.Stmt, here place) place {
	for _, statement := range list {
		here = p.statement(statement, here)
	}
	return here
}

// statement returns the place after it.
func (p *prober) statement(statement ast.Stmt, here place) place {
	start, label := statement.Pos(), ""
	if labelled, ok := statement.(*ast.LabeledStmt); ok {
		statement, label = labelled.Stmt, labelled.Label.Name
		here.line = 0
		if !keepsLabel(statement) {
			return p.statement(statement, here) // A goto must come to the probe too.
		}
	}
	switch s := statement.(type) {
	case *ast.EmptyStmt:
		return here
	case *ast.BlockStmt:
		p.statements(s.List, here)
		return here
	}
	here = p.arrive(start, statement, here)
	p.literals(statement, here)
	p.inside(statement, label, here)
	here.scope = here.scope.after(statement)
	return here
}

// keepsLabel reports whether a break or a continue may name a statement, which must then follow its label at once.
func keepsLabel(statement ast.Stmt) bool {
	switch statement.(type) {
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		return true
	default:
		return false
	}
}

func (p *prober) inside(statement ast.Stmt, label string, here place) {
	switch s := statement.(type) {
	case *ast.IfStmt:
		here.scope = here.scope.after(s.Init)
		p.statements(s.Body.List, here)
		p.otherwise(s.Else, here)
	case *ast.ForStmt:
		here.scope = here.scope.after(s.Init)
		p.loop(s.Body, label, here)
	case *ast.RangeStmt:
		if s.Tok == token.DEFINE {
			here.scope = here.scope.withVariables(s.Key, s.Value)
		}
		p.loop(s.Body, label, here)
	case *ast.SwitchStmt:
		here.scope = here.scope.after(s.Init)
		p.clauses(s.Body, s.Tag == nil, here)
	case *ast.TypeSwitchStmt:
		here.scope = here.scope.after(s.Init).after(s.Assign)
		p.clauses(s.Body, false, here)
	case *ast.SelectStmt:
		p.clauses(s.Body, false, here)
	case *ast.BranchStmt:
		p.branch(s, here)
	}
}

// otherwise puts braces around an else if, to make room for its probe.
func (p *prober) otherwise(branch ast.Stmt, here place) {
	if branch == nil {
		return
	}
	p.put(branch.Pos(), "{ ")
	p.statement(branch, here)
	p.put(branch.End(), " }")
}

// loop has each pass end with a step at the header. That is a closure, as the body may hide the header's variables.
func (p *prober) loop(body *ast.BlockStmt, label string, here place) {
	if !p.tracing {
		p.statements(body.List, here)
		return
	}
	name := fmt.Sprint("duipai_pass", body.Lbrace)
	here.loops = &loop{label: label, nextPass: name + "(); ", outer: here.loops}
	p.put(body.Lbrace+1, fmt.Sprintf("%s := func() { %s}; { ", name, p.probe(here.line, here.scope)))
	p.statements(body.List, here)
	p.put(body.Rbrace, "}; "+here.loops.nextPass)
}

func (p *prober) branch(branch *ast.BranchStmt, here place) {
	if branch.Tok != token.CONTINUE {
		return
	}
	for target := here.loops; target != nil; target = target.outer {
		if branch.Label == nil || branch.Label.Name == target.label {
			p.put(branch.Pos(), target.nextPass)
			return
		}
	}
}

// clauses reports a case as it is tested, if it is a condition, and otherwise as it is taken.
func (p *prober) clauses(body *ast.BlockStmt, areConditions bool, here place) {
	for _, clause := range body.List {
		switch c := clause.(type) {
		case *ast.CaseClause:
			p.literals(c, here)
			if areConditions && len(c.List) > 0 {
				p.statements(c.Body, p.test(c, here))
			} else {
				p.statements(c.Body, p.arrive(c.Colon+1, c, here))
			}
		case *ast.CommClause:
			p.literals(c, here)
			within := here
			within.scope = here.scope.after(c.Comm)
			p.statements(c.Body, p.arrive(c.Colon+1, c, within))
		}
	}
}

// test gives a case a first condition that never holds, and reports its line.
func (p *prober) test(clause *ast.CaseClause, here place) place {
	here.line = p.line(clause.Pos())
	// The source may have redefined bool and false, so neither is named.
	p.put(clause.List[0].Pos(), fmt.Sprintf("duipai_.Never(func() { %s}), ", p.probe(here.line, here.scope)))
	return here
}
