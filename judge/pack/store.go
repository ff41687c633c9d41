package pack

import (
	"errors"
	"io"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/plain"
)

func (d *draft) put(content io.Reader) blob.Ref {
	if d.err != nil {
		return blob.Ref{}
	}
	ref, err := d.files.Put(content)
	d.check(err)
	return ref
}

func (d *draft) putText(text string) blob.Ref { return d.put(strings.NewReader(text)) }

// putRaw stores a file untouched.
func (d *draft) putRaw(file *archive.Entry) blob.Ref {
	if d.err != nil {
		return blob.Ref{}
	}
	content, err := file.Open()
	if !d.check(err) {
		return blob.Ref{}
	}
	defer func() { _ = content.Close() }()
	return d.put(content)
}

// putData stores an input or an answer, normalised unless it is binary. For no file it stores an empty one.
func (d *draft) putData(file *archive.Entry) blob.Ref {
	if file == nil || d.err != nil {
		return d.putText("")
	}
	content, err := file.Open()
	if !d.check(err) {
		return blob.Ref{}
	}
	defer func() { _ = content.Close() }()
	ref, err := d.normalise(content, file.Path)
	if errors.Is(err, plain.ErrBinary) {
		d.list(file.Path, "Binary test files were left as they are", "二进制测试文件保持原样")
		return d.putRaw(file)
	}
	d.check(err)
	return ref
}

func (d *draft) normalise(content io.Reader, name string) (blob.Ref, error) {
	d.normaliser.Reset(content)
	ref, err := d.files.Put(&d.normaliser)
	if err != nil {
		return blob.Ref{}, err
	}
	quirks := d.normaliser.Quirks
	for _, quirk := range []struct {
		found  bool
		en, zh string
	}{
		{quirks.UTF16, "Test files were converted from UTF-16", "测试文件已从 UTF-16 转换"},
		{quirks.Mark, "Test files had a byte-order mark removed", "已去除测试文件的字节顺序标记（BOM）"},
		{quirks.CR && !d.normaliser.KeepLineEnds, "Test files had CRLF or CR line ends changed to LF", "已将测试文件的 CRLF 或 CR 换行改为 LF"},
		{quirks.CR && d.normaliser.KeepLineEnds,
			"Test files keep their CRLF line ends, which solutions must print too, because the comparison is byte for byte",
			"由于逐字节比较，测试文件保留了 CRLF 换行，程序也必须输出同样的换行"},
		{quirks.Unended && d.format != formatFPS, "Test files were given a final newline", "已为测试文件补上末尾换行"},
		{quirks.Foreign, "Test files that are not UTF-8 keep their encoding", "非 UTF-8 的测试文件保留了原有编码"},
	} {
		if quirk.found {
			d.list(name, quirk.en, quirk.zh)
		}
	}
	return ref, nil
}
