package pack

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/plain"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// maxTextBytes bounds a file that is read whole: settings, a statement or a source.
const maxTextBytes = 4 << 20

// draft is a problem that is being read. It keeps the first fault, after which reading files yields nothing.
type draft struct {
	*Package
	notes
	format Format
	// dir is the problem's folder, and name what its owner calls it.
	dir   *archive.Entry
	name  string
	files *blob.Store
	err   error

	// stated is the encoding of texts that are not UTF-8, if the importer has said.
	stated     charset.Encoding
	normaliser plain.Reader
	// constants replace {{name}} in an ICPC package's texts.
	constants map[string]string
	// sources keeps a header that many programs share from being read for each.
	sources map[*archive.Entry]string
	// attached maps a file to its attachment's name.
	attached map[*archive.Entry]string
	names    map[string]blob.Ref
}

func newDraft(files *blob.Store, format Format, dir *archive.Entry, name string) *draft {
	return &draft{
		Package: &Package{Slug: MakeSlug(name), Kind: problem.KindStdio, Difficulty: problem.Medium},
		format:  format, dir: dir, name: name, files: files,
		sources: map[*archive.Entry]string{}, attached: map[*archive.Entry]string{}, names: map[string]blob.Ref{},
	}
}

// check records err, and reports whether all is still well.
func (d *draft) check(err error) bool {
	d.err = cmp.Or(d.err, err)
	return d.err == nil
}

func (d *draft) fail(en, zh string, args ...any) { d.check(phrase.New(en, zh, args...)) }

func (d *draft) unsupported(file, kind string) {
	d.fail("%s: %s problems are not supported", "%s：不支持 %s 类型的题目", file, kind)
}

// need returns a file that the settings in another one name.
func (d *draft) need(dir *archive.Entry, name string, namedBy *archive.Entry) *archive.Entry {
	file := dir.At(name)
	if !file.IsFile() {
		d.fail("%s names the file %q, which is missing", "%s 中指定的文件 %q 不存在", namedBy.Path, name)
	}
	return file
}

// text returns a small file as clean UTF-8, or "" for none.
func (d *draft) text(file *archive.Entry) string {
	if file == nil || d.err != nil {
		return ""
	}
	content, err := file.Read(maxTextBytes)
	d.check(err)
	return d.decode(file.Path, content)
}

func (d *draft) decode(name string, saved []byte) string {
	text, from, err := plain.Decode(name, saved, d.stated)
	if d.check(err) {
		d.noteEncoding(name, from)
	}
	return text
}

func (d *draft) noteEncoding(name string, from charset.Encoding) {
	if !from.IsUnicode() {
		told := phrase.New("Texts were read as %s", "文本按 %s 编码读取", from)
		d.list(name, told.En, told.Zh)
	}
}

var constantUse = regexp.MustCompile(`\{\{[A-Za-z_][\w.]*\}\}`)

// filled is text with the package's constants put in.
func (d *draft) filled(file *archive.Entry) string {
	text := d.text(file)
	if len(d.constants) == 0 {
		return text
	}
	return constantUse.ReplaceAllStringFunc(text, func(use string) string { return cmp.Or(d.constants[use[2:len(use)-2]], use) })
}

// finish does what every format needs, and checks the result.
func (d *draft) finish() {
	if d.err != nil || d.format == formatDuipai {
		return
	}
	if !slices.ContainsFunc(d.Tests, func(test Test) bool { return !test.Input.IsZero() }) {
		d.fail("%s has no tests", "%s 没有测试数据", d.name)
	}
	d.Title.En = cmp.Or(d.Title.En, d.Title.Zh, d.name)
	if d.Statement.IsZero() {
		d.say("There is no statement", "没有题面")
	}
	d.orderGroups()
	if d.Reference == nil && d.Interactor == nil {
		d.Reference = chooseReference(d.Solutions)
	}
	if i := slices.IndexFunc(d.Tests, Test.lacksAnswer); i >= 0 && d.Reference == nil {
		d.fail("test %s has no answer, and there is no accepted solution to supply one; add the answer, or upload the inputs as tests of a problem that has a reference solution",
			"测试 %s 没有答案，也没有可用来生成答案的正确解；请补上答案，或把这些输入作为测试上传到已有参考解的题目中", d.Tests[i].Name)
	}
}

func (d *draft) addTags(names ...string) {
	for _, name := range names {
		words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		if tag := strings.Join(words, "-"); tag != "" && len(d.Tags) < maxTags && !slices.Contains(d.Tags, tag) {
			d.Tags = append(d.Tags, tag)
		}
	}
}

const maxTags = 20

// changeFrame edits what is added to a language's solutions.
func (d *draft) changeFrame(language string, change func(*problem.Frame)) {
	if d.Frames == nil {
		d.Frames = map[string]problem.Frame{}
	}
	frame := d.Frames[language]
	change(&frame)
	d.Frames[language] = frame
}

func (d *draft) includeFile(language, name string, file *archive.Entry) {
	d.changeFrame(language, func(frame *problem.Frame) {
		if frame.Files == nil {
			frame.Files = map[string]string{}
		}
		frame.Files[name] = d.source(file)
	})
}
