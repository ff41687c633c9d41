package pack

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
)

// polygonSections are the files of a statement, with their headings.
var polygonSections = []struct{ name, en, zh string }{
	{"legend", "", ""}, {"input", "Input", "输入格式"}, {"output", "Output", "输出格式"},
	{"interaction", "Interaction", "交互方式"}, {"scoring", "Scoring", "评分方式"}, {"notes", "Notes", "说明"},
}

func (p *polygonPackage) readStatements() {
	names := translations[string]{}
	for _, name := range p.xml.Names {
		names[name.Language] = name.Value
	}
	p.Title = inBoth(names, same)
	for _, attachment := range p.xml.Attachments {
		if file := p.dir.At(attachment.Path); file.IsFile() {
			p.attachFile(file)
		}
	}
	statements, tutorials := translations[func() string]{}, translations[*archive.Entry]{}
	for _, format := range slices.Backward(statementFormats) {
		for _, statement := range p.xml.Statements {
			if file := p.dir.At(statement.Path); file.IsFile() && extension(file.Name) == format {
				statements[statement.Language] = func() string {
					_, markdown := p.document(file, p.dir.At(path.Dir(statement.Path)))
					return markdown
				}
			}
		}
	}
	for _, dir := range p.dir.At("statement-sections").Children() {
		if dir.At("legend.tex") != nil {
			statements[dir.Name] = func() string { return p.fromSections(dir) }
		}
		if file := dir.At("tutorial.tex"); file.IsFile() {
			tutorials[dir.Name] = file
		}
	}
	p.Statement = inBoth(statements, func(render func() string) string { return render() })
	noteLanguages(p.draft, statements)
	p.readEditorials(tutorials, p.dir.At("statement-sections"))
	for _, dir := range p.dir.At("statements").Children() {
		var properties struct{ AuthorName string }
		if json.Unmarshal([]byte(p.text(dir.At("problem-properties.json"))), &properties) == nil {
			p.Credits.Author = cmp.Or(p.Credits.Author, properties.AuthorName)
		}
	}
}

func (p *polygonPackage) fromSections(dir *archive.Entry) string {
	// The sections are rendered together, since macros of one serve the next.
	var source strings.Builder
	legend := p.text(dir.At("legend.tex"))
	for _, section := range polygonSections {
		text := p.text(dir.At(section.name + ".tex"))
		if strings.TrimSpace(text) != "" && section.en != "" {
			source.WriteString(`\section{` + heading(legend, section.en, section.zh) + "}\n")
		}
		source.WriteString(text + "\n\n")
	}
	parts := []string{p.fromTeX(source.String(), dir, dir).Markdown}
	// The examples of an interactive problem are no tests, but what each side writes.
	for _, file := range dir.Children() {
		if answer := dir.At(file.Name + ".a"); p.Interactor != nil && answer != nil && strings.HasPrefix(file.Name, "example.") {
			parts = append(parts, markup.Section(heading(legend, "Example", "样例"), markup.Paragraphs(
				heading(legend, "The judge writes:", "评测程序输出："), markup.Fence(p.text(file)),
				heading(legend, "The solution writes:", "你的程序输出："), markup.Fence(p.text(answer)))))
		}
	}
	return markup.Paragraphs(parts...)
}
