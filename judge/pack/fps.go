package pack

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/laxxml"
	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
	"github.com/duipai-oj/duipai/judge/pack/internal/plain"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// maxFieldBytes bounds an FPS element that is not test data. Descriptions hold images.
const maxFieldBytes = 16 << 20

var (
	fpsRoot      = regexp.MustCompile(`(?i)<(!DOCTYPE\s+)?fps[\s>]`)
	markdownPart = regexp.MustCompile(`(?s)(?:<(?:span|div) class=["']?md[^>]*>\s*)?\[md\](.*?)\[/md\]`)
	sampleLabel  = regexp.MustCompile(`(?im)^[ \t【\[]*(?:(?:输入|输出)?样例|(?:sample|example)(?: input| output)?[ #]*\d+\s*(?:[:\]]|$))`)

	fpsSections = []struct{ name, en, zh string }{
		{"input", "Input", "输入格式"}, {"output", "Output", "输出格式"}, {"hint", "Hint", "提示"},
	}
)

func isFPS(file *archive.Entry) bool { return startsLike(file, fpsRoot) }

// fpsItem is one problem of an FPS file.
type fpsItem struct {
	*draft
	file *archive.Entry
	// fields holds the texts that come once, and data the stored ones, by their element's name.
	fields map[string]string
	data   map[string][]Test
	// images pairs each URL with its attachment.
	images map[string]string
	// sources are those of the Solutions.
	sources []string
}

func (s *search) readFPS(file *archive.Entry) {
	content, err := file.Open()
	if err != nil {
		s.fault(file.Path, formatFPS, err)
		return
	}
	defer func() { _ = content.Close() }()
	document, from := plain.DecodeXML(content, s.stated)
	scanner := laxxml.New(document)
	for count := 0; s.err == nil; {
		tag, err := scanner.Next()
		switch {
		case errors.Is(err, io.EOF):
			return
		case err != nil:
			s.fault(file.Path, formatFPS, err)
			return
		case tag.Name != "item" || tag.End || tag.Empty:
			continue
		}
		if count++; count > archive.MaxEntries {
			s.fault(file.Path, formatFPS, phrase.New("%s holds more than %d problems", "%s 中的题目超过 %d 道", file.Path, archive.MaxEntries))
			return
		}
		item := &fpsItem{
			draft: newDraft(s.files, formatFPS, nil, fmt.Sprintf("%s-%d", stem(file.Name), count)), file: file,
			fields: map[string]string{}, data: map[string][]Test{}, images: map[string]string{},
		}
		item.stated = s.stated
		item.normaliser.KnownText = true
		item.noteEncoding(file.Path, from)
		if err = item.scan(scanner); errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			item.err = phrase.New("%s ends in the middle of a problem; it may have been cut short", "%s 在一道题目中间就结束了，文件可能不完整", file.Path)
		} else if item.check(err) {
			item.assemble()
		}
		if s.add(item.draft, cmp.Or(item.fields["title"], item.name)); err != nil {
			return
		}
	}
}

// scan reads up to the item's end even after a fault of its own, and returns only what stops the whole file.
func (p *fpsItem) scan(scanner *laxxml.Scanner) error {
	for {
		tag, err := scanner.Next()
		switch {
		case err != nil, tag.End && tag.Name == "item":
			return err
		case tag.End, tag.Name == "img":
		case strings.HasPrefix(tag.Name, "test_"), strings.HasPrefix(tag.Name, "sample_"):
			if len(p.data[tag.Name]) >= archive.MaxEntries {
				return phrase.New("%s lists more than %d tests", "%s 列出的测试超过 %d 个", p.file.Path, archive.MaxEntries)
			}
			ref, err := p.normalise(scanner.Text(tag), fmt.Sprintf("%s %d", tag.Name, len(p.data[tag.Name])+1))
			if err != nil {
				return err
			}
			p.data[tag.Name] = append(p.data[tag.Name], Test{Name: tag.Attributes["name"], Input: ref})
		default:
			text := scanner.Text(tag)
			content, err := io.ReadAll(io.LimitReader(text, maxFieldBytes+1))
			if len(content) > maxFieldBytes {
				p.fail("%s: <%s> is larger than %d MiB", "%s：<%s> 超过了 %d MiB", p.file.Path, tag.Name, maxFieldBytes>>20)
				_, err = io.Copy(io.Discard, text)
			}
			if err != nil {
				return err
			}
			if text := p.decode(p.file.Path, content); strings.TrimSpace(text) != "" {
				p.take(tag, text)
			}
		}
	}
}

func (p *fpsItem) take(tag laxxml.Tag, text string) {
	switch tag.Name {
	case "time_limit":
		p.Limits.TimeMS = p.amount(p.file, tag.Name, strings.TrimSpace(text)+cmp.Or(tag.Attributes["unit"], "s"), timeUnits)
	case "memory_limit":
		p.Limits.MemoryMiB = p.amount(p.file, tag.Name, strings.TrimSpace(text)+tag.Attributes["unit"], memoryUnits)
	case "base64":
		source, _, _ := strings.Cut(p.fields["src"], "?")
		if name, ok := p.attachEncoded(cmp.Or(source, "image"), text); ok {
			p.images[p.fields["src"]] = name
		}
	case "solution", "template", "prepend", "append", "spj", "tpj", "interactor":
		p.takeCode(tag, text)
	case "title", "description", "input", "output", "hint", "source", "url", "src", "remote_oj", "remote_id":
		p.fields[tag.Name] = strings.TrimSpace(text)
	default:
		p.list(tag.Name, "Unknown elements were ignored", "已忽略未知的元素")
	}
}

func (p *fpsItem) takeCode(tag laxxml.Tag, source string) {
	named := cmp.Or(tag.Attributes["language"], "C++")
	language := languageNamed(named)
	isJudging := slices.Contains([]string{"spj", "tpj", "interactor"}, tag.Name)
	if dialect := foreignDialect(language, source); dialect != "" && (isJudging || tag.Name == "solution") {
		language, named = lang.Language{}, dialect
	}
	if why := writtenIn("<"+tag.Name+">", named); language.ID == "" {
		if isJudging {
			p.fail("the problem cannot be judged: %s", "本题无法评测：%s", why)
		}
		p.say("Some code was left out: %s", "已略去部分代码：%s", why)
		return
	}
	program := func(name string) Program {
		return Program{Language: language.ID, Files: []File{{name + language.Extension, p.putText(source)}}}
	}
	switch usesTestlib := testlibInclude.MatchString(source); tag.Name {
	case "template":
		p.changeFrame(language.ID, func(frame *problem.Frame) { frame.Stub = source })
	case "prepend":
		p.changeFrame(language.ID, func(frame *problem.Frame) { frame.Before = source })
	case "append":
		p.changeFrame(language.ID, func(frame *problem.Frame) { frame.After = source })
	case "solution":
		solution := Solution{Program: program("solution" + strconv.Itoa(len(p.Solutions)+1)), Permitted: []string{"AC"}}
		solution.Name = "accepted/" + solution.Files[0].Name
		p.Solutions, p.sources = append(p.Solutions, solution), append(p.sources, source)
	case "interactor":
		if !usesTestlib {
			p.fail("%s: an interactor that does not use testlib is not supported", "%s：不支持未使用 testlib 的交互器", p.file.Path)
		}
		p.Kind, p.Interactor = problem.KindInteractive, &Tool{Program: program("interactor"), Convention: ConventionTestlib}
		p.noteTestlib(p.Interactor.Program)
	default:
		p.Checker = &Tool{Program: program("checker"), Convention: ConventionFPS}
		if tag.Name == "tpj" || usesTestlib {
			p.Checker.Convention = ConventionTestlib
		}
		p.noteTestlib(p.Checker.Program)
	}
}

// unframeSolutions takes out of each solution the code that the judge puts around it again.
func (p *fpsItem) unframeSolutions() {
	for i, source := range p.sources {
		frame := p.Frames[p.Solutions[i].Language]
		whole := strings.TrimSpace(source)
		inner := strings.TrimSuffix(strings.TrimPrefix(whole, strings.TrimSpace(frame.Before)), strings.TrimSpace(frame.After))
		if inner != whole {
			p.Solutions[i].Files[0].Ref = p.putText(inner)
		}
	}
}

func (p *fpsItem) assemble() {
	p.unframeSolutions()
	if title := html.UnescapeString(p.fields["title"]); title != "" {
		p.name, p.Title, p.Slug = title, byScript(title), MakeSlug(title)
	}
	p.Credits = Credits{Source: html.UnescapeString(p.fields["source"]), URL: p.fields["url"]}
	if p.Checker == nil && p.Interactor == nil {
		p.Comparison.Name = "lines"
	}
	shownOnly := p.assembleTests()
	description := p.render("description")
	parts := []string{description}
	for _, section := range fpsSections {
		parts = append(parts, markup.Section(heading(description, section.en, section.zh), p.render(section.name)))
	}
	parts = append(parts, markup.Section(heading(description, "Examples", "样例"), markup.Paragraphs(shownOnly...)))
	p.Statement = byScript(markup.Paragraphs(parts...))
}

func (p *fpsItem) render(field string) string {
	text := markup.Relink(p.fields[field], func(target string) string {
		return cmp.Or(p.images[target], p.images[html.UnescapeString(target)], target)
	})
	var parts []string
	from := 0
	for _, m := range markdownPart.FindAllStringSubmatchIndex(text, -1) {
		parts, from = append(parts, p.fromHTML(text[from:m[0]], nil), p.fromMarkdown(text[m[2]:m[3]], nil)), m[1]
	}
	return markup.Paragraphs(append(parts, p.fromHTML(text[from:], nil))...)
}

// assembleTests returns, as Markdown, the samples that can only be shown.
func (p *fpsItem) assembleTests() (shownOnly []string) {
	inputs, answers := p.data["test_input"], p.data["test_output"]
	if judge := p.fields["remote_oj"]; judge != "" && len(inputs) == 0 {
		p.fail("%s is a remote problem (%s %s), which has no tests of its own", "%s 是远程题目（%s %s），没有自己的测试数据", p.name, judge, p.fields["remote_id"])
	}
	if len(answers) == 0 && len(inputs) > 0 && len(inputs)%2 == 0 && p.Interactor == nil {
		p.say("There is no <test_output>, so every second <test_input> was taken as an answer", "没有 <test_output>，因此将每两个 <test_input> 视为一组输入和答案")
		all := inputs
		inputs = nil
		for pair := range slices.Chunk(all, 2) {
			inputs, answers = append(inputs, pair[0]), append(answers, pair[1])
		}
	}
	tests := p.pairUp("test", inputs, answers)
	for _, sample := range p.pairUp("sample", p.data["sample_input"], p.data["sample_output"]) {
		if sample.Input.Size == 0 && sample.Answer.Size == 0 {
			continue
		}
		if i := slices.IndexFunc(tests, func(test Test) bool { return test.Input == sample.Input }); i >= 0 {
			sample.Answer = tests[i].Answer
			tests = slices.Delete(tests, i, i+1)
		} else if prose := p.asProse(sample); prose != nil && len(inputs) > 0 {
			p.list(sample.Name, "Samples that hold headings or explanations are shown in the statement, and not judged", "含有标题或解释的样例只在题面中显示，不参与评测")
			shownOnly = append(shownOnly, prose...)
			continue
		}
		sample.Sample = true
		p.Tests = append(p.Tests, sample)
	}
	if p.Tests = append(p.Tests, tests...); len(inputs) == 0 {
		p.say("The only tests are the samples", "只有样例，没有其他测试")
	}
	return shownOnly
}

// asProse returns a sample's two texts if either has a line such as "Sample 2:" or "【样例解释】", which no program prints.
func (p *fpsItem) asProse(sample Test) []string {
	if max(sample.Input.Size, sample.Answer.Size) > maxTextBytes {
		return nil
	}
	input, inputErr := p.files.Read(sample.Input)
	answer, answerErr := p.files.Read(sample.Answer)
	if !p.check(errors.Join(inputErr, answerErr)) || !sampleLabel.MatchString(input+"\n"+answer) {
		return nil
	}
	return []string{markup.Fence(input), markup.Fence(answer)}
}

// pairUp takes a side that is missing altogether as empty, where that makes sense: a problem may have no input.
func (p *fpsItem) pairUp(kind string, inputs, answers []Test) []Test {
	count := max(len(inputs), len(answers))
	if len(inputs) != len(answers) && (len(inputs) > 0 || count > 1) && (len(answers) > 0 || p.Interactor == nil) {
		p.fail("%s has %d <%s_input> but %d <%[3]s_output>", "%s 有 %d 个 <%s_input>，却有 %d 个 <%[3]s_output>", p.name, len(inputs), kind, len(answers))
		return nil
	}
	empty := slices.Repeat([]Test{{Input: p.putText("")}}, count)
	inputs, answers = append(inputs, empty...), append(answers, empty...)
	tests := make([]Test, count)
	for i := range tests {
		tests[i] = Test{Name: cmp.Or(inputs[i].Name, kind+strconv.Itoa(i+1)), Input: inputs[i].Input, Answer: answers[i].Input}
	}
	return tests
}
