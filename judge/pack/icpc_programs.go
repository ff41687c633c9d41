package pack

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/problem"
)

func (p *icpcPackage) readChecker() {
	interactive := p.is("interactive") || p.ini["special_run"] != "" && p.ini["special_run"] != "run"
	special := cmp.Or(p.ini["special_compare"], "compare") != "compare"
	wanted := interactive || special || p.is("custom")
	dir := p.dir.At("output_validator", "output_validators")
	programs := programsIn(dir)
	// The files of one program lie right in output_validator/, and strays put them in the older folder too.
	if slices.ContainsFunc(programs, (*archive.Entry).IsFile) && (dir.Name == "output_validator" || dir.At("build", "run") != nil) {
		programs = []*archive.Entry{dir}
	}
	switch {
	case len(programs) == 0 && wanted:
		p.fail("%s asks for its own checker or interactor, but has none in output_validator/ or output_validators/",
			"%s 需要自带的检查器或交互器，但 output_validator/ 和 output_validators/ 中都没有", p.name)
	case len(programs) == 0:
		p.Comparison.Name = "icpc"
	case !wanted && p.legacy && (p.is("default") || dir.Name == "output_validators"):
		p.Comparison.Name = "icpc"
		p.say("%s is not used, because problem.yaml does not say \"validation: custom\"", "problem.yaml 未写明“validation: custom”，因此未使用 %s", dir.Path)
	case len(programs) > 1:
		p.fail("%s holds %d programs, and only one checker is supported", "%s 中有 %d 个程序，但只支持一个检查器", dir.Path, len(programs))
	case p.readAdaptedJudging(programs[0]):
	case interactive:
		p.Kind, p.Interactor = problem.KindInteractive, p.judgingTool(programs[0], "", ConventionICPC, dir)
	default:
		p.Checker = p.judgingTool(programs[0], "", ConventionICPC, dir)
	}
}

func (p *icpcPackage) readValidators() {
	for _, name := range []string{"input_validators", "input_format_validators"} {
		for _, program := range programsIn(p.dir.At(name)) {
			if p.runEndsWith(program, validatorScript) {
				p.addValidator(program.At("validator"), "", ConventionTestlib)
			} else {
				p.addValidator(program, "", ConventionICPC, p.dir.At(name))
			}
		}
	}
}

func (p *icpcPackage) runEndsWith(dir *archive.Entry, script string) bool {
	run := dir.At("run")
	return run.IsFile() && p.isText(run) && strings.HasSuffix(p.text(run), "}\n"+script)
}

// readAdaptedJudging knows the run script with which Export adapts a checker or an interactor, and reads those themselves.
func (p *icpcPackage) readAdaptedJudging(dir *archive.Entry) bool {
	for _, checker := range []*Tool{nil, {Convention: ConventionICPC}, {Convention: ConventionTestlib}, {Convention: ConventionFPS}} {
		for _, interactor := range []*Tool{nil, {Convention: ConventionICPC}, {Convention: ConventionTestlib}} {
			if checker == nil && interactor == nil || !p.runEndsWith(dir, judgingScript(checker, interactor)) {
				continue
			}
			if checker != nil && dir.At("checker") == nil || interactor != nil && dir.At("interactor") == nil {
				return false
			}
			if checker != nil {
				p.Checker = p.judgingTool(dir.At("checker"), "", checker.Convention)
			}
			if interactor != nil {
				p.Kind, p.Interactor = problem.KindInteractive, p.judgingTool(dir.At("interactor"), "", interactor.Convention)
			}
			return true
		}
	}
	return false
}

func (p *icpcPackage) readIncludes() {
	include := p.dir.At("include")
	for _, language := range registry.All() {
		dir := include.At(icpcCode(language.ID), language.ID, "default")
		for _, file := range dir.Files() {
			if !p.isText(file) {
				p.fail("%s is to be included with every solution, but only text of up to %d MiB can be", "%s 需要随每份代码一起编译，但只支持不超过 %d MiB 的文本文件", file.Path, maxTextBytes>>20)
			}
			p.includeFile(language.ID, file.Within(dir), file)
		}
		p.readEntry(language, dir)
	}
	for _, dir := range visible(include) {
		if dir.Name != "default" && languageNamed(dir.Name).ID == "" {
			p.list(dir.Path, "Included files for languages that are not supported were left out", "已略去不支持的语言的附加文件")
		}
	}
}

// readEntry has an included file start the program, where it has the name that the format starts. A solution
// that is typed has no file name, so it takes that of the package's own, which is what the entry imports.
func (p *icpcPackage) readEntry(language lang.Language, included *archive.Entry) {
	entry := included.At(language.Packaging.EntryFiles...)
	if len(language.Packaging.EntryFiles) == 0 || !entry.IsFile() {
		return
	}
	name := "solution" + language.Extension
	own := func(s Solution) bool { return s.Language == language.ID && included.At(s.Files[0].Name) == nil }
	if i := slices.IndexFunc(p.Solutions, own); i >= 0 {
		name = path.Base(p.Solutions[i].Files[0].Name)
	}
	p.changeFrame(language.ID, func(frame *problem.Frame) { frame.Entry, frame.SourceName = entry.Name, name })
	p.say("%s starts every solution in its language, which is saved as %s", "该语言的每份代码都保存为 %[2]s，并由 %[1]s 启动", entry.Path, name)
}
