package native

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/splice"
)

const choiceHeader = "duipai_choice.h"

// choiceReader runs before the solution's own initialisers. It calls no read or open, as those may be the solution's.
const choiceReader = `extern long duipai_syscall(long, ...) __asm__("syscall");
static unsigned duipai_choice;
__attribute__((constructor(101))) static void duipai_choose(void) {
  long duipai_file = duipai_syscall(%d, 0L, %q, 0L);
  duipai_syscall(%d, duipai_file, &duipai_choice, sizeof duipai_choice);
  duipai_syscall(%d, duipai_file);
}
`

// lineup splices sources, and adds to the flags of the toolchain's plain build.
func (f Frontend) lineup(toolchain *lang.Toolchain) lang.Lineup {
	syntax := f.Syntax
	dialect := splice.Dialect{
		Syntax: syntax, Choice: "duipai_choice", Errors: errorLines, OverlaysArrays: true,
		Blocks:      func(source string) []splice.Block { return blocks(syntax.Code(source)) },
		LargeArrays: func(source string) []splice.Array { return largeArrays(syntax.Code(source)) },
		Prepare:     func(merged string) string { return includeChoice(syntax, merged) },
	}
	return dialect.Lineup(toolchain, "solution"+f.Extension, f.BatchSize, func(recipe lang.Recipe) lang.Recipe {
		recipe.Files[choiceHeader] = fmt.Sprintf(choiceReader,
			unix.SYS_OPENAT, lang.ChoiceFile, unix.SYS_READ, unix.SYS_CLOSE)
		recipe = recipe.WithFlags(unoptimisedFlags()...)
		recipe = recipe.WithFlags("-w", "-fmax-errors=0", "-fno-diagnostics-show-caret")
		return recipe.WithFlags(f.BatchFlags...)
	})
}

// includeChoice comes after the opening directives, as a precompiled header must be the first thing in a file.
func includeChoice(syntax lang.Syntax, source string) string {
	active := Active(syntax.Code(source))
	at := len(active) - len(strings.TrimLeft(active, " \t\n"))
	return source[:at] + "\n#include \"" + choiceHeader + "\"\n" + source[at:]
}

var placeInSolution = regexp.MustCompile(`\bsolution\.\w+:(\d+)`)

// errorLines gives each error the lines that asked for its template, its own, and those that expanded its macro.
func errorLines(log string) [][]int {
	var errors [][]int
	var context []int
	inLibrary := false
	for message := range strings.Lines(log) {
		if strings.HasPrefix(message, " ") || strings.HasPrefix(message, "collect2") {
			continue
		}
		lines := splice.Lines(placeInSolution, message)
		switch {
		case strings.Contains(message, "error: "), strings.Contains(message, "undefined reference"):
			// GCC does not say when it has gone back from a template of the library's to the solution.
			if inLibrary && len(lines) > 0 {
				context = nil
			}
			errors = append(errors, slices.Concat(context, lines))
		case strings.Contains(message, "required from"), strings.Contains(message, "required by"):
			context = append(context, lines...)
		case strings.Contains(message, "in expansion of macro") && len(errors) > 0:
			errors[len(errors)-1] = append(errors[len(errors)-1], lines...)
		case strings.Contains(message, ": In "):
			context, inLibrary = nil, !strings.HasPrefix(message, "solution.")
		}
	}
	return errors
}
