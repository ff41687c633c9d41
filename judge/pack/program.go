package pack

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/plain"
	"github.com/duipai-oj/duipai/judge/phrase"
)

var localInclude = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)

// source returns a source file's text, which is UTF-8 now whatever it declared.
func (d *draft) source(file *archive.Entry) string {
	text, ok := d.sources[file]
	if !ok {
		text = d.filled(file)
		if recoded := languageOfFile(file.Name).Packaging.Recoded; recoded != nil {
			text = recoded(text)
		}
		if isHeader(file.Name) {
			d.sources[file] = text
		}
	}
	return text
}

func writtenIn(name, language string) phrase.Text {
	return phrase.New("%s is in %s, which is not supported", "%s 使用了不支持的语言 %s", name, language)
}

// programsIn leaves out the headers and notes that lie beside programs.
func programsIn(dir *archive.Entry) []*archive.Entry {
	return slices.DeleteFunc(visible(dir), func(e *archive.Entry) bool {
		return len(e.Files()) == 0 || e.IsFile() && (isHeader(e.Name) || strings.HasPrefix(strings.ToLower(e.Name), "readme") ||
			slices.Contains([]string{".md", ".txt", ".yaml", ".class", ".pyc", ".o", ".exe"}, extension(e.Name)))
	})
}

// program reads a program that is a file or a folder, or else says why it cannot be run. declared is
// the language that the package gives it, if any. Headers that it includes are looked for in near.
func (d *draft) program(at *archive.Entry, declared string, near ...*archive.Entry) (Program, phrase.Text) {
	if at == nil || d.err != nil {
		return Program{}, phrase.Text{}
	}
	files := slices.DeleteFunc(at.Files(), func(file *archive.Entry) bool { return at.IsDir() && isHidden(file.Name) })
	if why := d.undecodable(files); !why.IsZero() {
		return Program{}, why
	}
	scripts, why := d.readScripts(at)
	if !why.IsZero() {
		return Program{}, why
	}
	main, language, why := d.mainFile(at, files, declared, scripts)
	if !why.IsZero() {
		return Program{}, why
	}
	program := Program{Language: language.ID}
	added := map[string]bool{}
	var add func(name string, file *archive.Entry)
	add = func(name string, file *archive.Entry) {
		if added[name] || !fs.ValidPath(name) {
			return
		}
		added[name] = true
		source := d.source(file)
		if file == main && languageOfFile(name).ID != language.ID {
			name = stem(name) + language.Extension
		}
		if languageOfFile(name).Packaging.LikeC {
			source = scripts.defines + source
		}
		program.Files = append(program.Files, File{name, d.putText(source)})
		for _, include := range localInclude.FindAllStringSubmatch(source, -1) {
			if i := slices.IndexFunc(near, func(dir *archive.Entry) bool { return dir.At(include[1]).IsFile() }); i >= 0 && at.At(include[1]) == nil {
				add(path.Clean(include[1]), near[i].At(include[1]))
			}
		}
	}
	add(main.Within(at), main)
	for _, file := range files {
		if file != main && d.belongs(file, language) {
			add(file.Within(at), file)
		}
	}
	return program, phrase.Text{}
}

// undecodable names a source whose encoding cannot be told, which costs its program and not the whole problem.
func (d *draft) undecodable(files []*archive.Entry) phrase.Text {
	for _, file := range files {
		if languageOfFile(file.Name).ID == "" || file.Size > maxTextBytes {
			continue
		}
		saved, err := file.Read(maxTextBytes)
		if !d.check(err) {
			break
		}
		if _, _, err := plain.Decode(file.Path, saved, d.stated); err != nil {
			return phrase.Of(err)
		}
	}
	return phrase.Text{}
}

// belongs leaves out of a program's folder its scripts, built files, and other programs.
func (d *draft) belongs(file *archive.Entry, language lang.Language) bool {
	if languageOfFile(file.Name).ID == language.ID {
		return !language.Packaging.LikeC || !lang.Matches(language.Packaging.Entry, language.Syntax.Code(d.source(file)))
	}
	return isHeader(file.Name) || !slices.Contains([]string{"build", "run"}, file.Name) && languageOfFile(file.Name).ID == "" && d.isText(file)
}

func (d *draft) isText(file *archive.Entry) bool {
	head, err := file.Head(1024)
	return d.check(err) && file.Size <= maxTextBytes && !strings.Contains(plain.Skim(head), "\x00")
}

func (d *draft) mainFile(
	at *archive.Entry, files []*archive.Entry, declared string, scripts scripts,
) (*archive.Entry, lang.Language, phrase.Text) {
	var main *archive.Entry
	var language lang.Language
	other, best := "", -1
	for _, file := range files {
		candidate := languageOfFile(file.Name)
		switch {
		case file == scripts.program:
			candidate = languageOfScript(d.source(file))
		case at.IsFile() && declared != "" && declared != "auto":
			if candidate = languageNamed(declared); candidate.ID == "" {
				return nil, language, writtenIn(at.Path, declared)
			}
		case at.IsFile() && path.Ext(file.Name) == "" && d.isText(file):
			candidate = languageOfScript(d.source(file))
		}
		if candidate.ID == "" {
			other = cmp.Or(other, otherLanguages[extension(file.Name)])
			continue
		}
		if file.Size > maxTextBytes {
			return nil, language, phrase.New("%s is larger than %d MiB", "%s 超过了 %d MiB", file.Path, maxTextBytes>>20)
		}
		score := 0
		for _, sign := range []bool{
			file == scripts.program || slices.Contains(scripts.words, file.Name),
			slices.Contains(candidate.Packaging.EntryFiles, file.Name),
			lang.Matches(candidate.Packaging.Entry, d.source(file)),
			stem(file.Name) == at.Name || strings.Contains(strings.ToLower(file.Name), "valid"),
		} {
			if score *= 2; sign {
				score++
			}
		}
		if score > best {
			main, language, best = file, candidate, score
		}
	}
	switch {
	case main == nil && other == "":
		return nil, language, phrase.New("%s is not source code in a language that is supported", "%s 不是受支持语言的源代码", at.Path)
	case main == nil:
		return nil, language, writtenIn(at.Path, other)
	}
	if dialect := foreignDialect(language, d.source(main)); dialect != "" {
		return nil, language, writtenIn(at.Path, dialect)
	}
	return main, language, phrase.Text{}
}

// judgingTool reads a checker or an interactor, without which the problem cannot be judged.
func (d *draft) judgingTool(at *archive.Entry, declared string, convention Convention, near ...*archive.Entry) *Tool {
	program, why := d.program(at, declared, near...)
	if !why.IsZero() {
		d.fail("the problem cannot be judged: %s", "本题无法评测：%s", why)
	}
	d.noteTestlib(program)
	return &Tool{Program: program, Convention: convention}
}

func (d *draft) addValidator(at *archive.Entry, declared string, convention Convention, near ...*archive.Entry) {
	if program, why := d.program(at, declared, near...); why.IsZero() {
		d.noteTestlib(program)
		d.Validators = append(d.Validators, Tool{Program: program, Convention: convention})
	} else {
		d.say("An input validator was left out: %s", "已略去一个输入校验器：%s", why)
	}
}

// addSolution completes a solution with its program, if that can be run.
func (d *draft) addSolution(solution Solution, at *archive.Entry, declared string, near ...*archive.Entry) {
	var why phrase.Text
	if solution.Program, why = d.program(at, declared, near...); why.IsZero() {
		d.Solutions = append(d.Solutions, solution)
	} else {
		d.say("A solution was left out: %s", "已略去一份题解代码：%s", why)
	}
}

var testlibInclude = regexp.MustCompile(`#\s*include\s*["<]testlib\.h[">]`)

func (d *draft) noteTestlib(program Program) {
	if d.err != nil || slices.ContainsFunc(program.Files, func(file File) bool { return path.Base(file.Name) == "testlib.h" }) {
		return
	}
	if source, err := d.files.Read(program.Files[0].Ref); d.check(err) && testlibInclude.MatchString(source) {
		d.list(program.Files[0].Name,
			"Programs include testlib.h, which the package lacks; they compile only if the host has it in /usr/include",
			"程序引用了 testlib.h，但题目包中没有该文件；只有主机的 /usr/include 中有它时才能编译")
	}
}

// stockComparison reports whether package check has one of testlib's checkers, such as "std::wcmp.cpp".
func stockComparison(name string) (Comparison, bool) {
	name = strings.TrimSuffix(strings.TrimPrefix(name, "std::"), ".cpp")
	_, err := check.Text(name, nil)
	return Comparison{Name: name}, err == nil && (strings.Contains(name, "cmp") || strings.HasSuffix(name, "yesno"))
}
