package pack

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/config"
)

// icpcPackage is an ICPC package that is being read, of any version.
type icpcPackage struct {
	*draft
	file     *archive.Entry
	settings config.Value
	ini      map[string]string
	legacy   bool
	// traits are the words of "type" and "validation", which packages mix up.
	traits []string
}

func readICPC(d *draft) {
	p := &icpcPackage{draft: d, file: yamlIn(d.dir, "problem")}
	p.settings, p.ini = d.yaml(p.file), d.ini(d.dir.At("domjudge-problem.ini"))
	p.readKind()
	p.readConstants()
	p.readAbout()
	p.readChecker()
	p.readValidators()
	p.readTests()
	p.readSubmissions()
	p.readIncludes()
	p.readLimits()
}

func (p *icpcPackage) is(trait string) bool { return slices.Contains(p.traits, trait) }

func (p *icpcPackage) readKind() {
	version := p.settings.Get("problem_format_version").String()
	p.legacy = strings.HasPrefix(version, "legacy") || version == "" && p.dir.At("statement") == nil
	if !p.legacy && version != "" && !strings.HasPrefix(version, "2023-07") && !strings.HasPrefix(version, "2025-09") {
		p.say("The format version %q is unknown, and was read as 2025-09", "未知的格式版本 %q，已按 2025-09 读取", version)
	}
	for _, key := range []string{"type", "validation"} {
		p.traits = append(p.traits, strings.Fields(strings.ToLower(strings.Join(p.settings.Get(key).Strings(), " ")))...)
		for trait, value := range p.settings.Get(key).Pairs() {
			if value.String() == "true" {
				p.traits = append(p.traits, "custom", trait)
			}
		}
	}
	for _, trait := range p.traits {
		switch trait {
		case "pass-fail", "scoring", "interactive", "default", "custom", "score":
		case "multi-pass", "submit-answer":
			p.unsupported(p.file.Path, trait)
		default:
			p.fail("%s: %.40q is no known type or validation; those are pass-fail, scoring, interactive, default, custom and score",
				"%s：%.40q 不是已知的 type 或 validation；可用的有 pass-fail、scoring、interactive、default、custom 和 score", p.file.Path, trait)
		}
	}
	known := strings.Fields(`problem_format_version type name uuid version credits author source source_url license rights_owner
		embargo_until limits keywords languages allow_file_writing constants validation validator_flags grading scoring`)
	for key := range p.settings.Pairs() {
		if !slices.Contains(known, key) {
			p.list(key, "Unknown keys of problem.yaml were ignored", "已忽略 problem.yaml 中的未知键")
		}
	}
	p.readTerms()
	if p.dir.At("static_validator") != nil {
		p.say("The static validator, which inspects a solution's source, is not run", "不会运行用于检查源代码的静态校验器")
	}
}

func (p *icpcPackage) readConstants() {
	const maxConstant = 1 << 10
	p.constants = map[string]string{}
	for name, value := range p.settings.Get("constants").Pairs() {
		p.constants[name] = cmp.Or(value.String(), value.Get("value").String())
		p.constants[name+".value"] = p.constants[name]
		for variant, text := range value.Pairs() {
			p.constants[name+"."+variant] = text.String()
		}
	}
	for name, value := range p.constants {
		if len(value) > maxConstant {
			p.fail("%s: the constant %s is longer than %d bytes", "%s：常量 %s 超过了 %d 字节", p.file.Path, name, maxConstant)
		}
	}
}

func (p *icpcPackage) readAbout() {
	if id := p.ini["externalid"]; id != "" {
		p.Slug = MakeSlug(id)
	}
	names := translations[string]{}
	for language, name := range p.settings.Get("name").Pairs() {
		names[language] = name.String()
	}
	if name := cmp.Or(p.settings.Get("name").String(), p.ini["name"]); name != "" && len(names) == 0 {
		names[""] = name
	}
	p.Title = inBoth(names, same)
	p.addTags(p.settings.Get("keywords").Words()...)

	for _, file := range p.dir.At("attachments").Files() {
		if !isHidden(file.Name) {
			p.attachFile(file)
		}
	}
	for _, dir := range []*archive.Entry{p.dir.At("statement"), p.dir.At("problem_statement"), p.dir} {
		if files := documentsIn(dir, "problem"); len(files) > 0 {
			p.readStatements(files, dir)
			break
		}
	}
	for _, text := range []*string{&p.Statement.En, &p.Statement.Zh} {
		*text = strings.TrimSpace(strings.NewReplacer("{{nextsample}}", "", "{{remainingsamples}}", "").Replace(*text))
	}
	// Solutions in TeX are slides, which do not read as a page.
	editorials := documentsIn(p.dir.At("solution"), "solution")
	maps.DeleteFunc(editorials, func(_ string, file *archive.Entry) bool { return extension(file.Name) != ".md" })
	p.readEditorials(editorials, p.dir.At("solution"))

	credits, source := p.settings.Get("credits", "author"), p.settings.Get("source")
	if credits.IsMap() {
		credits = credits.Get("authors")
	}
	p.Credits = Credits{
		Author: namesIn(credits, "name"), Source: namesIn(source, "name"), URL: p.settings.Get("source_url").String(),
		License: p.settings.Get("license").String(), RightsOwner: p.settings.Get("rights_owner").String(),
	}
	for _, item := range source.List() {
		p.Credits.URL = cmp.Or(p.Credits.URL, item.Get("url").String())
	}
}

var emailAddress = regexp.MustCompile(`\s*<[^<>]*@[^<>]*>`)

// namesIn joins a list of strings, or of maps with a key, leaving out e-mail addresses.
func namesIn(list config.Value, key string) string {
	var names []string
	for _, item := range list.List() {
		if name := cmp.Or(item.String(), item.Get(key).String()); name != "" {
			names = append(names, emailAddress.ReplaceAllString(name, ""))
		}
	}
	return strings.Join(names, ", ")
}

func (p *icpcPackage) readLimits() {
	limits := p.settings.Get("limits")
	limit := func(from config.Value, key string, fallback float64) float64 {
		return p.number(p.file, key, from.Get(key).String(), fallback)
	}
	seconds := limit(limits, "time_limit", limit(limits, "timelimit", 0))
	if seconds == 0 {
		seconds = p.number(p.dir.At("domjudge-problem.ini"), "timelimit", p.ini["timelimit"], 0)
	}
	if file := p.dir.At(".timelimit"); seconds == 0 {
		seconds = p.number(file, "timelimit", strings.TrimSpace(p.text(file)), 0)
	}
	p.Limits = Limits{TimeMS: whole(seconds * 1000), MemoryMiB: whole(limit(limits, "memory", 2048)), OutputMiB: whole(limit(limits, "output", 8)), Uniform: true}
	for _, test := range p.Tests {
		if needed := whole(2 * float64(test.Answer.Size) / (1 << 20)); needed > p.Limits.OutputMiB && !limits.Get("output").Exists() {
			p.Limits.OutputMiB = needed
		}
	}
	switch {
	case seconds > 0:
	case chooseReference(p.Solutions) == nil:
		p.Limits.TimeMS = 10_000
		p.say("There is no time limit, and no accepted solution to derive one from, so it is 10 seconds", "未给出时间限制，也没有可据以推算的正确解，因此设为 10 秒")
	case p.legacy:
		p.Limits.DeriveFactor, p.Limits.DeriveStepMS, p.Limits.DeriveFromAccepted = limit(limits, "time_multiplier", 5), 1000, true
	default:
		p.Limits.DeriveFactor = limit(limits.Get("time_multipliers"), "ac_to_time_limit", limit(limits, "time_multiplier", 2))
		p.Limits.DeriveStepMS = whole(limit(limits, "time_resolution", 1) * 1000)
	}
}
