package pack

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/config"
	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
	"github.com/duipai-oj/duipai/judge/problem"
)

var (
	hydroKey  = regexp.MustCompile(`(?m)^(title|pid|tag|owner)\s*:`)
	hydroRule = regexp.MustCompile(`(?m)^(time|memory|subtasks|cases|checker_type|checker|type|filename)\s*:`)
	// subtaskCase is a name such as x2-5, the fifth case of subtask 2.
	subtaskCase = regexp.MustCompile(`^\D*(\d+)[-_]\d+$`)
	sampleFence = regexp.MustCompile("(?ms)^```(input|output)(\\d+)[ \t]*\n(.*?)^```[ \t]*$")
	// emptySamples is a heading over samples that have been taken out.
	emptySamples = regexp.MustCompile(`(?im)^#+ *(samples?|examples?|样例|输入输出样例)[ \d]*\n\s*(^#|\z)`)
)

func isHydro(dir *archive.Entry) bool {
	if about := yamlIn(dir, "problem"); about != nil {
		return dir.At("data") == nil && (dir.At("testdata").IsDir() || startsLike(about, hydroKey))
	}
	return startsLike(cmp.Or(yamlIn(dir.At("testdata"), "config"), yamlIn(dir, "config")), hydroRule)
}

// hydroProblem is a problem of a Hydro export, or its test data alone.
type hydroProblem struct {
	*draft
	data, file *archive.Entry
	settings   config.Value
	listed     int
}

func readHydro(d *draft) {
	p := &hydroProblem{draft: d, data: cmp.Or(d.dir.At("testdata"), d.dir)}
	p.file = yamlIn(p.data, "config")
	p.settings = d.yaml(p.file)
	p.readRules()
	p.readTests()
	p.readAbout()
}

func (p *hydroProblem) limits(settings config.Value) (timeMS, memoryMiB int) {
	return p.amount(p.file, "time", settings.Get("time").String(), timeUnits), p.amount(p.file, "memory", settings.Get("memory").String(), memoryUnits)
}

// named returns the program that a key names, with its language if that is given.
func (p *hydroProblem) named(key string) (*archive.Entry, string) {
	value := p.settings.Get(key)
	return p.need(p.data, cmp.Or(value.String(), value.Get("file").String(), key), p.file), value.Get("lang").String()
}

func (p *hydroProblem) tool(key string, convention Convention) *Tool {
	file, language := p.named(key)
	tool := p.judgingTool(file, language, convention, p.data)
	tool.ScoresRejections = convention == ConventionICPC
	for _, name := range p.settings.Get("judge_extra_files").Strings() {
		if extra := p.need(p.data, name, p.file); p.err == nil && !slices.ContainsFunc(tool.Files, func(f File) bool { return f.Name == extra.Name }) {
			tool.Files = append(tool.Files, File{extra.Name, p.putRaw(extra)})
		}
	}
	return tool
}

func (p *hydroProblem) readRules() {
	timeMS, memoryMiB := p.limits(p.settings)
	p.Limits = Limits{TimeMS: cmp.Or(timeMS, 1000), MemoryMiB: cmp.Or(memoryMiB, 256), Uniform: true}
	if name := p.settings.Get("filename").String(); name != "" {
		p.InputFile, p.OutputFile = name+".in", name+".out"
	}
	if passes, _ := config.Number(p.settings.Get("multi_pass").String()); passes > 1 {
		p.unsupported(p.file.Path, "multi-pass")
	}
	switch kind := strings.ToLower(p.settings.Get("type").String()); kind {
	case "", "default":
		p.readChecker()
	case "interactive":
		p.Kind, p.Interactor = problem.KindInteractive, p.tool("interactor", ConventionTestlib)
	default:
		p.fail("%s: the type %.40q is not supported; only default and interactive are", "%s：不支持 %.40q 类型，只支持 default 和 interactive", p.file.Path, kind)
	}
	if name := p.settings.Get("validator").String(); p.data.At(name).IsFile() {
		p.addValidator(p.data.At(name), "", ConventionTestlib, p.data)
	}
	for _, name := range p.settings.Get("user_extra_files").Strings() {
		file := p.need(p.data, name, p.file)
		if p.err == nil && (extension(name) == ".sh" || !p.isText(file)) {
			p.fail("%s: scripts and binary files that go with a solution are not supported", "%s：不支持随代码一起使用的脚本或二进制文件", file.Path)
		}
		for _, language := range registry.All() {
			if own := languageOfFile(name).ID; p.err == nil && (own == "" || own == language.ID) {
				p.includeFile(language.ID, file.Name, file)
			}
		}
	}
	p.allowOnly(p.settings.Get("langs").Words())
	for _, key := range []string{"time_limit_rate", "memory_limit_rate"} {
		if p.settings.Get(key).Exists() {
			p.list(key, "Settings for particular languages were ignored", "已忽略针对特定语言的设置")
		}
	}
}

func (p *hydroProblem) readChecker() {
	kind := strings.ToLower(p.settings.Get("checker_type").String())
	convention := map[string]Convention{"testlib": ConventionTestlib, "hustoj": ConventionFPS, "kattis": ConventionICPC}[kind]
	checker := p.settings.Get("checker")
	name := cmp.Or(checker.String(), checker.Get("file").String())
	stock, isStock := stockComparison(name)
	switch {
	case kind == "", kind == "default":
		p.Comparison.Name = "lines"
	case kind == "strict":
		p.Comparison.Name, p.normaliser.KeepLineEnds = "strict", true
	case convention == "":
		p.fail("%s: checkers of the type %q are not supported", "%s：不支持 %q 类型的检查器", p.file.Path, kind)
	case convention == ConventionTestlib && isStock && !strings.Contains(name, "."):
		p.Comparison = stock
	default:
		p.Checker = p.tool("checker", convention)
	}
}

func (p *hydroProblem) readAbout() {
	about := p.yaml(yamlIn(p.dir, "problem"))
	title := about.Get("title").String()
	p.Title = byScript(title)
	if name := cmp.Or(about.Get("pid").String(), title); name != "" {
		p.Slug = MakeSlug(name)
	}
	p.addTags(about.Get("tag").Strings()...)
	// Hydro rates from 1 to 10.
	if level, _ := config.Number(about.Get("difficulty").String()); level > 6 {
		p.Difficulty = problem.Hard
	} else if level > 0 && level <= 3 {
		p.Difficulty = problem.Easy
	}
	extras := p.dir.At("additional_file")
	for _, file := range extras.Files() {
		p.attachFile(file)
	}
	statements := translations[string]{}
	for language, file := range documentsIn(p.dir, "problem") {
		// Some exports keep every language in one file of JSON.
		var several map[string]string
		if extension(file.Name) == ".pdf" {
			statements[language] = "[PDF](" + file.Name + ")"
		} else if text := p.text(file); json.Unmarshal([]byte(text), &several) != nil {
			statements[language] = text
		}
		maps.Copy(statements, several)
	}
	if content := about.Get("content").String(); len(statements) == 0 && content != "" {
		statements[""] = content
	}
	p.Statement = inBoth(statements, func(text string) string { return p.fromMarkdown(p.takeSamples(text), cmp.Or(extras, p.dir)) })
	noteLanguages(p.draft, statements)
	for _, file := range programsIn(p.dir.At("std")) {
		p.addSolution(Solution{Name: "accepted/" + file.Name, Permitted: []string{"AC"}}, file, "")
	}
}

// takeSamples marks the tests that a statement shows, and leaves any other sample in the text:
// Hydro never judges those, so they may be cut short or wrong.
func (p *hydroProblem) takeSamples(statement string) string {
	judged := map[string]bool{}
	byHash := map[string]int{}
	for i, test := range slices.Backward(p.Tests) {
		byHash[test.Input.Hash] = i
	}
	for _, fence := range sampleFence.FindAllStringSubmatch(statement, -1) {
		if i, ok := byHash[fmt.Sprintf("%x", sha256.Sum256([]byte(fence[3])))]; ok && fence[1] == "input" && p.Interactor == nil {
			p.Tests[i].Sample, judged[fence[2]] = true, true
		}
	}
	labels := map[string]string{"input": heading(statement, "Input", "输入"), "output": heading(statement, "Output", "输出")}
	statement = sampleFence.ReplaceAllStringFunc(statement, func(whole string) string {
		fence := sampleFence.FindStringSubmatch(whole)
		if judged[fence[2]] {
			return ""
		}
		return "\n**" + labels[fence[1]] + " " + fence[2] + "**\n\n" + markup.Fence(fence[3])
	})
	return emptySamples.ReplaceAllString(statement, "$2")
}
