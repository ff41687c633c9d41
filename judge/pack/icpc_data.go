package pack

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/config"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// icpcGroup is a folder under data/.
type icpcGroup struct {
	dir, file *archive.Entry
	parent    *icpcGroup
	settings  config.Value
	// parts are its tests and subgroups, in judging order.
	parts []icpcPart
	// first and end bound all the tests beneath it, in Package.Tests.
	first, end int
}

// icpcPart is a subgroup, or else one test.
type icpcPart struct {
	group *icpcGroup
	test  int
}

// inherited returns the nearest value of any of the keys.
func (g *icpcGroup) inherited(keys ...string) config.Value {
	for ; g != nil; g = g.parent {
		if value := g.settings.Get(keys...); value.Exists() {
			return value
		}
	}
	return config.Value{}
}

func (g *icpcGroup) name() string {
	if g.parent == nil {
		return ""
	}
	return path.Join(g.parent.name(), g.dir.Name)
}

func (g *icpcGroup) subgroups() (groups []*icpcGroup) {
	for _, part := range g.parts {
		if part.group != nil {
			groups = append(groups, part.group)
		}
	}
	return groups
}

func (p *icpcPackage) readTests() {
	data := p.dir.At("data")
	if !data.IsDir() {
		p.fail("%s has no data folder; if its tests are generated, generate them first", "%s 没有 data 文件夹；如果测试数据需要生成，请先生成", p.name)
		return
	}
	root := p.readGroup(data, nil)
	if !slices.ContainsFunc(p.Tests, func(test Test) bool { return !test.Sample }) {
		if p.dir.At("generators") != nil {
			p.fail("%s has no secret tests; run its generators first", "%s 没有隐藏测试，请先运行生成器", data.Path)
		}
		p.say("The only tests are the samples", "只有样例，没有其他测试")
	}
	if p.err != nil || len(p.Tests) == 0 {
		return
	}
	p.hoistCheckerArgs()
	if p.is("scoring") {
		p.readScores(root)
	}
}

func (p *icpcPackage) readGroup(dir *archive.Entry, parent *icpcGroup) *icpcGroup {
	g := &icpcGroup{dir: dir, parent: parent, file: yamlIn(dir, "test_group", "testdata"), first: len(p.Tests)}
	g.settings = p.yaml(g.file)
	entries := visible(dir)
	base := func(e *archive.Entry) string {
		if e.IsDir() {
			return e.Name
		}
		return stem(e.Name)
	}
	slices.SortStableFunc(entries, func(a, b *archive.Entry) int { return strings.Compare(base(a), base(b)) })
	for _, entry := range entries {
		name := stem(entry.Name)
		switch kind := path.Ext(entry.Name); {
		case p.err != nil:
		case entry.IsDir() && parent == nil && entry.Name != "sample" && entry.Name != "secret":
			p.list(entry.Path, "Folders that hold no tests for solutions were ignored", "已忽略不用于评测的文件夹")
		case entry.IsDir() && kind == ".files":
			p.fail("%s: tests that come with further files are not supported", "%s：不支持带有附加文件的测试", entry.Path)
		case entry.IsDir():
			if subgroup := p.readGroup(entry, g); subgroup.end > subgroup.first {
				g.parts = append(g.parts, icpcPart{group: subgroup})
			}
		case kind == ".in", kind == ".interaction" && dir.At(name+".in") == nil:
			g.parts = append(g.parts, icpcPart{test: len(p.Tests)})
			p.Tests = append(p.Tests, p.readTest(g, name))
		case kind == ".ans" && dir.At(name+".in", name+".interaction", name+".in.statement") == nil:
			p.fail("%s has no input: %s.in is missing", "%s 没有对应的输入：缺少 %s.in", entry.Path, name)
		case kind == ".statement", kind == ".download", kind == ".out" && dir.At(name+".ans") != nil && g.name() == "sample":
			p.list(entry.Path, "Samples are shown as they are judged, so other versions of them were ignored", "样例按评测所用的内容显示，已忽略其他版本")
		case kind == ".IN", kind == ".In":
			p.fail("%s must end in .in, in lower case", "%s 的扩展名必须是小写的 .in", entry.Path)
		}
	}
	g.end = len(p.Tests)
	return g
}

func (p *icpcPackage) readTest(g *icpcGroup, name string) Test {
	test := Test{Name: path.Join(g.name(), name)}
	test.Sample = strings.HasPrefix(test.Name, "sample/")
	if test.Sample {
		test.Interaction = p.text(g.dir.At(name + ".interaction"))
	}
	input, answer := g.dir.At(name+".in"), g.dir.At(name+".ans", name+".out")
	if input == nil {
		return test
	}
	if answer == nil && p.Interactor == nil {
		p.fail("%s has no answer: %s.ans is missing", "%s 没有对应的答案：缺少 %s.ans", input.Path, name)
	}
	own := &icpcGroup{parent: g, settings: p.yaml(g.dir.At(name + ".yaml"))}
	if len(own.inherited("args").Words()) > 0 {
		p.fail("%s: tests that give the solution arguments are not supported", "%s：不支持向程序传递命令行参数的测试", input.Path)
	}
	test.CheckerArgs = slices.Concat(p.settings.Get("validator_flags").Words(), strings.Fields(p.ini["special_compare_args"]),
		argumentsIn(own.inherited("output_validator_args", "output_validator_flags")))
	test.ValidatorArgs = p.validatorArgs(own.inherited("input_validator_args", "input_validator_flags"))
	if p.Comparison.Name != "" {
		if _, err := check.Text(p.Comparison.Name, test.CheckerArgs); err != nil {
			p.fail("%s: %s", "%s：%s", input.Path, phrase.Of(err))
		}
	}
	p.normaliser.KeepLastLine = slices.Contains(test.CheckerArgs, "space_change_sensitive")
	test.Input, test.Answer = p.putData(input), p.putData(answer)
	return test
}

// argumentsIn takes a string, a list, or the legacy map of a name and flags.
func argumentsIn(value config.Value) []string {
	if value.IsMap() {
		return value.Get("flags").Words()
	}
	return value.Words()
}

func (p *icpcPackage) validatorArgs(value config.Value) []string {
	if !value.IsMap() || value.Get("flags").Exists() {
		return slices.Concat(argumentsIn(value))
	}
	if len(p.Validators) > 0 {
		p.Validators = nil
		p.say("The input validators were left out, because each takes arguments of its own", "各输入校验器需要不同的参数，因此已将它们略去")
	}
	return nil
}

// hoistCheckerArgs makes the last test's arguments the problem's, which then serve for typed inputs too.
func (p *icpcPackage) hoistCheckerArgs() {
	var usual []string
	for _, test := range p.Tests {
		if !test.Input.IsZero() {
			usual = test.CheckerArgs
		}
	}
	for i, test := range p.Tests {
		if slices.Equal(test.CheckerArgs, usual) || test.Input.IsZero() {
			p.Tests[i].CheckerArgs = nil
		} else if test.CheckerArgs == nil {
			p.Tests[i].CheckerArgs = []string{}
		}
	}
	if tool := cmp.Or(p.Checker, p.Interactor); tool != nil {
		tool.Args = usual
	} else {
		p.Comparison.Flags = usual
	}
}
