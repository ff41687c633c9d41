package rust

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
)

// choiceReader is a module, so that none of the solution's names is in its scope.
const choiceReader = `
mod duipai_choice {
    static mut CHOICE: u32 = u32::MAX;
    pub fn get() -> u32 {
        unsafe {
            if CHOICE == u32::MAX {
                let digits = ::std::fs::read(%q).unwrap();
                CHOICE = u32::from_le_bytes([digits[0], digits[1], digits[2], digits[3]]);
            }
            CHOICE
        }
    }
}
`

func lineup(toolchain *lang.Toolchain) lang.Lineup {
	dialect := splice.Dialect{
		Syntax: syntax, Choice: "crate::duipai_choice::get()", Errors: errorLines, Infers: true,
		Blocks:      func(source string) []splice.Block { return blocksIn(splice.Parse(syntax.Code(source)), false) },
		LargeArrays: largeArrays,
		Prepare:     func(merged string) string { return merged + fmt.Sprintf(choiceReader, lang.ChoiceFile) },
	}
	return dialect.Lineup(toolchain, "solution.rs", 200, func(recipe lang.Recipe) lang.Recipe {
		// Without its assertions, arithmetic wraps as it does in the plain build.
		return recipe.WithFlags("-Copt-level=0", "-Cdebug-assertions=off", "-Cdebuginfo=0", "-Awarnings")
	})
}

func largeArrays(source string) []splice.Array {
	code := syntax.Code(source)
	return slices.DeleteFunc(arraysIn(code, splice.Parse(code)), func(a splice.Array) bool {
		return !a.IsLarge(splice.AlwaysConstant)
	})
}

// arraysIn finds those of the form [element; length], but for a macro's such as vec!.
func arraysIn(code string, nodes []splice.Node) []splice.Array {
	var found []splice.Array
	for i, node := range nodes {
		within := arraysIn(code, node.Children)
		found = append(found, within...)
		semicolon := slices.IndexFunc(node.Children, func(n splice.Node) bool { return n.Is(";") })
		if !node.Is("[") || semicolon < 0 || splice.At(nodes, i-1).Is("!") {
			continue
		}
		array := splice.Array{Start: node.Start, Bounds: code[node.Children[semicolon].End:node.End]}
		if len(within) > 0 {
			array.Bounds += within[len(within)-1].Bounds
		}
		found = append(found, array)
	}
	return found
}

// blocksIn finds the blocks of statements in functions that are not const.
func blocksIn(nodes []splice.Node, inFunction bool) []splice.Block {
	var found []splice.Block
	for i, node := range nodes {
		inside := inFunction
		if node.Is("{") {
			head := splice.Head(nodes, i)
			if splice.Has(head, "macro_rules") || splice.Has(head, "fn") && splice.Has(head, "const") {
				continue
			}
			inside = inFunction || splice.Has(head, "fn")
			if inside && holdsStatements(head) {
				found = append(found, node.Block(statementLength, declares))
			}
		}
		found = append(found, blocksIn(node.Children, inside)...)
	}
	return found
}

// holdsStatements is false for the braces of a match, of an item other than a function, and of a struct's value.
func holdsStatements(head []splice.Node) bool {
	if splice.Has(head, "fn") {
		return true
	}
	if splice.Has(head, "impl", "trait", "mod", "struct", "enum", "use") {
		return false
	}
	if len(head) == 0 || head[len(head)-1].Is("|", "=") {
		return true
	}
	for i, node := range slices.Backward(head) {
		switch {
		case node.Is(">") && splice.At(head, i-1).Is("="):
			return i == len(head)-1
		case node.Is("match"):
			return false
		case node.Is("if", "else", "while", "for", "loop", "unsafe", "|"):
			return true
		}
	}
	return false
}

func statementLength(nodes []splice.Node) int {
	endsWithBlock := nodes[0].Is("if", "while", "for", "loop", "match", "unsafe", "'", "{", "fn", "impl")
	for i, node := range nodes {
		goesOn := splice.At(nodes, i+1).Is("else", ";", ".", "?", "=", "in", "{")
		if node.Is(";") || endsWithBlock && node.Is("{") && !goesOn {
			return i + 1
		}
	}
	return len(nodes)
}

func declares(statement []splice.Node) bool {
	isOwnMacro := splice.At(statement, 1).Is("!") &&
		!statement[0].Is("print", "println", "write", "writeln", "assert", "assert_eq", "if", "while")
	return isOwnMacro ||
		statement[0].Is("let", "fn", "use", "struct", "enum", "const", "static", "type", "impl", "trait", "pub", "#")
}

var (
	ownPlace    = regexp.MustCompile(`\A.*\n *--> solution\.rs:(\d+)`)
	quotedLine  = regexp.MustCompile(`(?m)^ *(\d+) +\|`)
	ofOwnership = regexp.MustCompile(`\A.*(?:move|borrow|live long enough)`)
)

// errorLines has all that an error of ownership quotes, the earliest first: what one branch moves, later ones miss.
func errorLines(log string) [][]int {
	var errors [][]int
	for _, message := range splitMessages(summary.ReplaceAllString(log, "")) {
		if !strings.HasPrefix(message, "error") {
			continue
		}
		lines := splice.Lines(ownPlace, message)
		if lines != nil && ofOwnership.MatchString(message) {
			lines = append(lines, splice.Lines(quotedLine, message)...)
			slices.Sort(lines)
		}
		errors = append(errors, lines)
	}
	return errors
}
