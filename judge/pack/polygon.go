package pack

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/problem"
)

// polygonXML is problem.xml.
type polygonXML struct {
	ShortName string `xml:"short-name,attr"`
	URL       string `xml:"url,attr"`
	Names     []struct {
		Language string `xml:"language,attr"`
		Value    string `xml:"value,attr"`
	} `xml:"names>name"`
	Statements []polygonFile `xml:"statements>statement"`
	Judging    struct {
		InputFile  string `xml:"input-file,attr"`
		OutputFile string `xml:"output-file,attr"`
		RunCount   int    `xml:"run-count,attr"`
		// Percent says that the points of a checker or an interactor are a percentage of the test's.
		Percent  bool             `xml:"treat-points-from-checker-as-percent,attr"`
		Testsets []polygonTestset `xml:"testset"`
	} `xml:"judging"`
	Resources   []polygonFile    `xml:"files>resources>file"`
	Attachments []polygonFile    `xml:"files>attachments>file"`
	Checker     *polygonProgram  `xml:"assets>checker"`
	Interactor  *polygonProgram  `xml:"assets>interactor"`
	Validators  []polygonProgram `xml:"assets>validators>validator"`
	Solutions   []polygonProgram `xml:"assets>solutions>solution"`
	Tags        []struct {
		Value string `xml:"value,attr"`
	} `xml:"tags>tag"`
}

type polygonFile struct {
	Path     string `xml:"path,attr"`
	Type     string `xml:"type,attr"`
	Language string `xml:"language,attr"`
	// ForTypes and Assets say what a resource is compiled with.
	ForTypes string `xml:"for-types,attr"`
	Assets   []struct {
		Name string `xml:"name,attr"`
	} `xml:"assets>asset"`
}

type polygonProgram struct {
	Name   string      `xml:"name,attr"`
	Tag    string      `xml:"tag,attr"`
	Source polygonFile `xml:"source"`
}

type polygonTestset struct {
	Name          string        `xml:"name,attr"`
	TimeLimit     string        `xml:"time-limit"`
	MemoryLimit   string        `xml:"memory-limit"`
	TestCount     int           `xml:"test-count"`
	InputPattern  string        `xml:"input-path-pattern"`
	AnswerPattern string        `xml:"answer-path-pattern"`
	Tests         []polygonTest `xml:"tests>test"`
	Groups        []struct {
		Name   string `xml:"name,attr"`
		Points string `xml:"points,attr"`
		Policy string `xml:"points-policy,attr"`
		Needs  []struct {
			Group string `xml:"group,attr"`
		} `xml:"dependencies>dependency"`
	} `xml:"groups>group"`
}

type polygonTest struct {
	Sample bool   `xml:"sample,attr"`
	Points string `xml:"points,attr"`
	Group  string `xml:"group,attr"`
}

var (
	polygonRoot = regexp.MustCompile(`<problem[\s>]`)
	numberVerb  = regexp.MustCompile(`^[^%]*%0?\d?d[^%]*$`)

	polygonVerdicts = map[string][]string{
		"main": {"AC"}, "accepted": {"AC"}, "wrong-answer": {"WA"}, "presentation-error": {"WA"}, "time-limit-exceeded": {"TLE"},
		"memory-limit-exceeded": {"RTE"}, "time-limit-exceeded-or-accepted": {"TLE", "AC"},
		"time-limit-exceeded-or-memory-limit-exceeded": {"TLE", "RTE"}, "rejected": anyFailure,
	}
)

func isPolygon(file *archive.Entry) bool {
	return startsLike(file, polygonRoot) && !isFPS(file)
}

type polygonPackage struct {
	*draft
	file *archive.Entry
	xml  polygonXML
}

func readPolygon(d *draft) {
	p := &polygonPackage{draft: d, file: d.dir.At("problem.xml")}
	decoder := xml.NewDecoder(strings.NewReader(d.text(p.file)))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	if err := decoder.Decode(&p.xml); err != nil {
		d.fail("%s is not valid XML: %v", "%s 不是有效的 XML：%v", p.file.Path, err)
		return
	}
	judging := p.xml.Judging
	if judging.RunCount > 1 {
		d.unsupported(p.file.Path, "multi-pass")
	}
	if judging.InputFile != "stdin" {
		d.InputFile = judging.InputFile
	}
	if judging.OutputFile != "stdout" {
		d.OutputFile = judging.OutputFile
	}
	d.Slug, d.Credits.URL = MakeSlug(cmp.Or(p.xml.ShortName, d.name)), p.xml.URL
	for _, tag := range p.xml.Tags {
		d.addTags(tag.Value)
	}
	p.readPrograms()
	for _, testset := range judging.Testsets {
		if testset.Name == "tests" || len(judging.Testsets) == 1 {
			p.readTests(testset)
		} else {
			d.list(testset.Name, "Test sets other than the main one were left out", "已略去主测试集之外的测试集")
		}
	}
	p.readStatements()
}

func (p *polygonPackage) tool(program *polygonProgram) *Tool {
	tool := p.judgingTool(p.need(p.dir, program.Source.Path, p.file), program.Source.Type, ConventionTestlib, p.dir.At("files"), p.dir)
	tool.GivesPercent, tool.GivesPoints = p.xml.Judging.Percent, !p.xml.Judging.Percent
	return tool
}

func (p *polygonPackage) readPrograms() {
	if p.xml.Interactor != nil {
		p.Kind, p.Interactor = problem.KindInteractive, p.tool(p.xml.Interactor)
	}
	if checker := p.xml.Checker; checker == nil && p.Interactor == nil {
		p.fail("%s names no checker", "%s 未指定检查器", p.file.Path)
	} else if checker != nil {
		if stock, ok := stockComparison(checker.Name); ok && p.Interactor == nil && strings.HasPrefix(checker.Name, "std::") {
			p.Comparison = stock
		} else {
			p.Checker = p.tool(checker)
		}
	}
	for _, validator := range p.xml.Validators {
		p.addValidator(p.need(p.dir, validator.Source.Path, p.file), validator.Source.Type, ConventionTestlib, p.dir.At("files"))
	}
	for _, resource := range p.xml.Resources {
		for _, asset := range resource.Assets {
			language := languageNamed(strings.Split(resource.ForTypes, ".")[0]).ID
			if asset.Name != "solution" || language == "" {
				continue
			}
			if file := p.need(p.dir, resource.Path, p.file); p.err == nil {
				p.includeFile(language, file.Name, file)
			}
		}
	}
	for _, solution := range p.xml.Solutions {
		name := strings.ReplaceAll(solution.Tag, "-", "_") + "/" + path.Base(solution.Source.Path)
		permitted := expectation{permitted: polygonVerdicts[solution.Tag]}.verdicts()
		if solution.Tag == "main" {
			name = "accepted/" + path.Base(name)
		}
		if len(permitted) == 0 || p.dir.At(solution.Source.Path) == nil {
			p.list(name, "Solutions that are missing or have no expected verdict were left out", "已略去缺失或没有预期结果的题解代码")
			continue
		}
		before := len(p.Solutions)
		p.addSolution(Solution{Name: name, Permitted: permitted}, p.dir.At(solution.Source.Path), solution.Source.Type, p.dir.At("files"))
		if solution.Tag == "main" && p.Interactor == nil {
			p.Reference = chooseReference(p.Solutions[before:])
		}
	}
}

func (p *polygonPackage) readTests(set polygonTestset) {
	p.Limits = Limits{
		TimeMS:    whole(p.number(p.file, "time-limit", set.TimeLimit, 1000)),
		MemoryMiB: whole(p.number(p.file, "memory-limit", set.MemoryLimit, 256<<20) / (1 << 20)), Uniform: true,
	}
	set.InputPattern, set.AnswerPattern = cmp.Or(strings.TrimSpace(set.InputPattern), "tests/%02d"), cmp.Or(strings.TrimSpace(set.AnswerPattern), "tests/%02d.a")
	if !numberVerb.MatchString(set.InputPattern) || !numberVerb.MatchString(set.AnswerPattern) {
		p.fail("%s: a test's path pattern must hold one number, as in tests/%%02d", "%s：测试的路径模式必须恰好含一个编号，例如 tests/%%02d", p.file.Path)
	}
	for i := 0; i < max(set.TestCount, len(set.Tests)) && p.err == nil; i++ {
		var about polygonTest
		if i < len(set.Tests) {
			about = set.Tests[i]
		}
		name := fmt.Sprintf(set.InputPattern, i+1)
		input, answer := p.dir.At(name), p.dir.At(fmt.Sprintf(set.AnswerPattern, i+1))
		if input == nil {
			p.fail("%s is missing; download the full package (Linux or Windows), which has the generated tests",
				"缺少 %s；请下载包含已生成测试的完整题目包（Linux 或 Windows）", path.Join(p.dir.Path, name))
			return
		}
		// An interactor's input is the secret of the game.
		test := Test{Name: input.Name, Input: p.putData(input), Sample: about.Sample && p.Interactor == nil, Group: about.Group}
		if test.Points = p.number(p.file, "points", about.Points, 0); answer != nil || p.Interactor != nil {
			test.Answer = p.putData(answer)
		} else {
			p.list(name, "Tests with no answer get one from the main solution", "没有答案的测试将由主解生成答案")
		}
		if about.Group != "" && len(p.Validators) > 0 {
			test.ValidatorArgs = []string{"--testset", set.Name, "--group", about.Group}
		}
		p.Tests = append(p.Tests, test)
	}
	p.readGroups(set)
}

func (p *polygonPackage) readGroups(set polygonTestset) {
	var groups []problem.Group
	index := map[string]int{}
	group := func(name string) *problem.Group {
		if _, ok := index[name]; !ok {
			index[name], groups = len(groups), append(groups, problem.Group{Name: name, Aggregation: problem.Sum})
		}
		return &groups[index[name]]
	}
	for i, test := range p.Tests {
		p.Tests[i].Group = cmp.Or(test.Group, "tests")
		group(p.Tests[i].Group).Points += test.Points
	}
	for _, stated := range set.Groups {
		g := group(stated.Name)
		if stated.Policy == "complete-group" {
			g.Aggregation, g.Points = problem.Least, cmp.Or(p.number(p.file, "points", stated.Points, 0), g.Points)
		}
		for _, need := range stated.Needs {
			g.Needs = append(g.Needs, need.Group)
		}
	}
	scored := slices.ContainsFunc(groups, func(g problem.Group) bool { return g.Points > 0 })
	givesPoints := false
	for _, tool := range []*Tool{p.Checker, p.Interactor} {
		if tool != nil {
			// With no points to give, anything less than the whole must still be rejected.
			tool.GivesPoints = tool.GivesPoints && scored
			givesPoints = tool.GivesPoints
		}
	}
	for i, test := range p.Tests {
		switch g := group(test.Group); {
		case g.Aggregation != problem.Least:
		case givesPoints:
			// The checker's points are measured against these.
			p.Tests[i].Points = min(cmp.Or(test.Points, g.Points), g.Points)
		default:
			p.Tests[i].Points = 0
		}
		if !scored {
			p.Tests[i].Group = ""
		}
	}
	if scored {
		p.Groups = groups
	}
}
