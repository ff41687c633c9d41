package pack

import (
	"context"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// TestSet is what a loose archive of tests held.
type TestSet struct {
	// Tests are in numeric order. One that came as an input alone has no Answer.
	Tests   []Test
	Ignored []Ignored
	// Notes say what was normalised.
	Notes []phrase.Text
}

// Ignored is a file that is no part of any test. Its JSON is a stored format.
type Ignored struct {
	Name   string      `json:"name"`
	Reason phrase.Text `json:"reason"`
}

// ReadTests reads a zip or a folder of inputs, with or without their answers. Its arguments and errors
// are those of Import. To hold no test at all is a fault.
func ReadTests(ctx context.Context, path, name string, files *blob.Store) (TestSet, error) {
	name = uploadName(path, name)
	upload, err := archive.Open(ctx, path, name, "")
	if err != nil {
		return TestSet{}, err
	}
	defer upload.Close()
	return readTestSet(upload, name, files)
}

func readTestSet(upload *archive.Archive, name string, files *blob.Store) (TestSet, error) {
	dir := upload.Root
	if !dir.IsDir() {
		return TestSet{}, phrase.New("%s is not a zip; put the tests in one, named like 1.in and 1.out", "%s 不是 zip 文件；请把测试按 1.in、1.out 的形式命名，打包成 zip 后上传", name)
	}
	if err := dir.Refusal(); err != nil {
		return TestSet{}, err
	}
	for len(dir.Children()) == 1 && dir.Children()[0].IsDir() && roleWords[strings.ToLower(dir.Children()[0].Name)] == noRole {
		dir = dir.Children()[0]
	}
	d := newDraft(files, formatLoose, dir, name)
	ignored := d.readPairs()
	if d.err != nil {
		return TestSet{}, d.err
	}
	for _, junk := range upload.Junk {
		ignored = append(ignored, Ignored{junk, phrase.New("an operating system or a tool made it", "它由操作系统或工具自动生成")})
	}
	if len(d.Tests) > 0 {
		return TestSet{Tests: d.Tests, Ignored: ignored, Notes: d.texts()}, nil
	}
	switch inner := slices.DeleteFunc(dir.Files(), func(file *archive.Entry) bool { return !isArchive(file) }); len(inner) {
	case 0:
		return TestSet{}, phrase.New("%s holds no tests; name them like 1.in and 1.out", "%s 中没有测试数据，请按 1.in、1.out 的形式命名", name)
	case 1:
		set, err := readNestedTestSet(upload, inner[0], files)
		set.Ignored = append(set.Ignored, slices.DeleteFunc(ignored, func(file Ignored) bool { return file.Name == inner[0].Path })...)
		return set, err
	default:
		return TestSet{}, phrase.New("%s holds no tests, but %d archives such as %s; upload them one at a time",
			"%s 中没有测试数据，只有 %d 个压缩包（如 %s）；请逐个上传", name, len(inner), inner[0].Path)
	}
}

func readNestedTestSet(upload *archive.Archive, file *archive.Entry, files *blob.Store) (TestSet, error) {
	inner, err := upload.Nested(file)
	if err != nil {
		return TestSet{}, err
	}
	defer inner.Close()
	return readTestSet(inner, file.Path, files)
}

func (d *draft) readPairs() []Ignored {
	pairs, ignored := findPairs(d.dir)
	for _, p := range pairs {
		test := d.putPair(p)
		test.Sample = sampleWord.MatchString(p.name)
		d.Tests = append(d.Tests, test)
	}
	return ignored
}

var (
	checkerName  = regexp.MustCompile(`(?i)^(checker|check|chk|spj|interactor)\.\w+$`)
	solutionName = regexp.MustCompile(`(?i)^(std|sol|solution|reference)\.\w+$`)
)

func readLoose(d *draft) {
	d.Comparison.Name, d.Title = "lines", byScript(d.name)
	d.say("Loose tests come with no rules, so lines are compared, and the limits are the defaults", "零散的测试数据不含评测规则，因此按行比较，并使用默认限制")
	used := map[string]bool{}
	for _, base := range []string{"problem", "statement", "readme"} {
		if files := documentsIn(d.dir, base); len(files) > 0 && d.Statement.IsZero() {
			d.readStatements(files, d.dir)
			for _, file := range files {
				used[file.Path] = true
			}
		}
	}
	for file := range d.attached {
		used[file.Path] = true
	}
	for _, file := range d.dir.Children() {
		if solutionName.MatchString(file.Name) && languageOfFile(file.Name).ID != "" {
			d.addSolution(Solution{Name: "accepted/" + file.Name, Permitted: []string{"AC"}}, file, "", d.dir)
			used[file.Path] = true
		}
	}
	for _, file := range d.readPairs() {
		switch {
		case checkerName.MatchString(path.Base(file.Name)):
			d.fail("%s looks like a checker, but nothing says how to call it; import the tests without it, and add it to the problem afterwards",
				"%s 看起来是检查器，但无从得知其调用方式；请先去掉它再导入，之后在题目中添加", file.Name)
		case !used[file.Name]:
			d.list(file.Name, "Files that are no part of any test were ignored", "已忽略不属于任何测试的文件")
		}
	}
}

// WriteTests writes a zip of pairs that ReadTests reads back in the same order.
func WriteTests(w io.Writer, tests []Test, files *blob.Store) error {
	out := newZipWriter(context.Background(), w, files)
	for i, test := range tests {
		name := ordinal(i, len(tests))
		if test.Sample {
			name += "-sample"
		}
		if !test.Input.IsZero() {
			out.copy(name+".in", test.Input)
			out.copy(name+".out", test.Answer)
		}
	}
	return out.close()
}
