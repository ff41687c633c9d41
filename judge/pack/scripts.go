package pack

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// scripts is what a program's build and run scripts say. They are never run: we build and start programs
// ourselves, so a script is accepted only if it does no more than that.
type scripts struct {
	// words are the names of the files that they mention.
	words []string
	// defines are the compiler's -D options, as lines of C.
	defines string
	// program is the run script, if that is itself the program.
	program *archive.Entry
}

var (
	housekeeping = regexp.MustCompile(`^(#.*|set( [-+]?\w+)+|cd .*|chmod .*|exit( 0| \$\?)?|true|\w+=.*(dirname|pwd).*|)$`)
	ownFolder    = regexp.MustCompile("\\$\\(dirname [^)]*\\)|`dirname [^`]*`")
	sequence     = regexp.MustCompile(`\n|&&|;`)
)

// calls are the patterns of the commands that a script may have.
type calls struct{ compiler, program *regexp.Regexp }

func knownCalls() calls {
	var compilers, interpreters []string
	for _, language := range registry.All() {
		compilers = append(compilers, language.Packaging.Compilers)
		interpreters = append(interpreters, language.Packaging.Interpreters)
	}
	anyOf := func(patterns []string) string {
		return "(" + strings.Join(slices.DeleteFunc(patterns, func(p string) bool { return p == "" }), "|") + ")"
	}
	return calls{
		compiler: regexp.MustCompile(`^(exec )?(\S*/)?` + anyOf(compilers) + `(-\d+)? [^|<>]*$`),
		// It passes its arguments on, and adds none.
		program: regexp.MustCompile(`^(exec )?((/usr/bin/env )?(\S*/)?` + anyOf(interpreters) +
			`( -\S+| "?\$\S+| \.)* )?[^\s|<>]+ ("?\$\{?[@*]\}?"?|"?\$1"? "?\$2"? "?\$3"?)$`),
	}
}

func (d *draft) readScripts(dir *archive.Entry) (found scripts, why phrase.Text) {
	for _, name := range []string{"build", "run"} {
		file := dir.At(name)
		if !file.IsFile() || !d.isText(file) {
			continue
		}
		script := d.text(file)
		if name == "run" && languageOfScript(script).ID != "" {
			found.program = file
			continue
		}
		// DOMjudge wraps an interactor in a script that only connects the pipes.
		if name == "run" && strings.Contains(script, "runpipe") {
			continue
		}
		known := knownCalls()
		for line := range strings.Lines(strings.ReplaceAll(script, "\\\n", " ")) {
			if line = strings.TrimSpace(line); !strings.HasPrefix(line, "#") && !found.understand(line, known) {
				return found, phrase.New("the script %s does more than compile and start its program (%.80q), and scripts are not run",
					"脚本 %s 除编译和启动程序外还有其他操作（%.80q），而导入时不会执行脚本", file.Path, line)
			}
		}
	}
	return found, phrase.Text{}
}

func (s *scripts) understand(line string, known calls) bool {
	for _, command := range sequence.Split(ownFolder.ReplaceAllString(line, "$$dirname"), -1) {
		words := strings.Fields(command)
		command = strings.Join(words, " ")
		if housekeeping.MatchString(command) {
			continue
		}
		if !known.compiler.MatchString(command) && !known.program.MatchString(command) {
			return false
		}
		for _, word := range words {
			s.words = append(s.words, path.Base(strings.Trim(word, `"'`)))
			if definition, ok := strings.CutPrefix(word, "-D"); ok && known.compiler.MatchString(command) {
				name, value, _ := strings.Cut(definition, "=")
				s.defines += "#define " + name + " " + cmp.Or(value, "1") + "\n"
			}
		}
	}
	return true
}
