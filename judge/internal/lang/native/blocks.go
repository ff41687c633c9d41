package native

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
)

var (
	conditionalEdge = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(if|endif)`)
	depthChanges    = map[string]int{"if": 1, "endif": -1}
)

// blocks finds the blocks of statements in code of C or C++, without expanding a macro.
// Where it is in doubt it takes several statements for one, which is always safe.
func blocks(code string) []splice.Block {
	found := blocksIn(splice.Parse(Active(code)))
	if !strings.Contains(code, "endif") {
		return found
	}
	var whole []splice.Block
	for _, block := range found {
		if closesConditionals(code[block.Start:block.End]) {
			whole = append(whole, joinConditionals(code, block))
		}
	}
	return whole
}

func blocksIn(nodes []splice.Node) []splice.Block {
	var found []splice.Block
	for i, node := range nodes {
		if node.Is("{") {
			head := splice.Head(nodes, i)
			// No choice can be made while the compiler itself runs a function.
			if splice.Has(head, "constexpr", "consteval") && !splice.Has(head, "if") {
				continue
			}
			if holdsStatements(head, node.Children) {
				found = append(found, node.Block(statementLength, declares))
			}
		}
		found = append(found, blocksIn(node.Children)...)
	}
	return found
}

// holdsStatements is false for a type, a namespace, an initialiser and the body of a switch.
func holdsStatements(head, content []splice.Node) bool {
	isScope := splice.Has(head, "class", "struct", "union", "enum", "namespace", "extern") && !splice.Has(head, "(")
	if isScope || splice.Has(content, "case", "default") {
		return false
	}
	return splice.Has(content, ";") || splice.At(content, len(content)-1).Is("{") && hasSemicolon(content)
}

func hasSemicolon(nodes []splice.Node) bool {
	return slices.ContainsFunc(nodes, func(n splice.Node) bool { return n.Is(";") || hasSemicolon(n.Children) })
}

func statementLength(nodes []splice.Node) int {
	openDos := 0
	for i, node := range nodes {
		next := splice.At(nodes, i+1)
		switch {
		case node.Is("do"):
			openDos++
		case node.Is("while") && openDos > 0 && splice.At(nodes, i-1).Is(";", "{"):
			openDos--
		case openDos > 0 || next.Is("else", "catch"):
		case node.Is(";"), node.Is("{") && isBody(splice.Head(nodes, i)) && !next.Is(";", ",", "."):
			return i + 1
		}
	}
	return len(nodes)
}

// isBody tells the braces of a loop, of a branch or of a macro such as rep(i, n) from those within an expression.
func isBody(head []splice.Node) bool {
	return len(head) == 0 || head[len(head)-1].Is("(", "else", "try") && !splice.Has(head, "=", "return", "[")
}

func declares(statement []splice.Node) bool {
	first, second := statement[0], splice.At(statement, 1)
	if !first.IsWord() {
		return first.Is("[", ":")
	}
	if first.Is("if", "for", "while", "do", "switch", "try", "return", "break", "continue", "goto", "throw", "delete") {
		return false
	}
	third := splice.At(statement, 2)
	if first.Is("std") && second.Is(":") && len(statement) > 3 {
		return declares(statement[3:])
	}
	isOperator := second.Is("=", "[", ".", "+", "-", "/", "%", "|", "^", ">") || third.Is("=") && second.Is("*", "&")
	isShift := second.Is("<") && third.Is("<")
	isCall := second.Is("(") && !third.Is("(", "[", "=")
	return first.Is("auto") || !isOperator && !isShift && !isCall
}

// closesConditionals reports whether each #if in code has its #endif there, and each #endif its #if.
func closesConditionals(code string) bool {
	depth := 0
	for _, match := range conditionalEdge.FindAllStringSubmatch(code, -1) {
		depth += depthChanges[match[1]]
		if depth < 0 {
			return false
		}
	}
	return depth == 0
}

// joinConditionals lets no statement end between an #if and its #endif.
func joinConditionals(code string, block splice.Block) splice.Block {
	var joined []splice.Statement
	declared, start, depth := false, block.Start, 0
	for i, statement := range block.Statements {
		declared = declared || statement.Declares
		for _, match := range conditionalEdge.FindAllStringSubmatch(code[start:statement.End], -1) {
			depth += depthChanges[match[1]]
		}
		start = statement.End
		if i == len(block.Statements)-1 || depth == 0 {
			joined = append(joined, splice.Statement{End: statement.End, Declares: declared})
			declared = false
		}
	}
	block.Statements = joined
	return block
}
