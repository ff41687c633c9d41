package pack

import (
	"encoding/json"
	"io/fs"
	"maps"
	"slices"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	// manifestName is the file in which an export keeps all that the ICPC format cannot say.
	manifestName     = "duipai.json"
	maxManifestBytes = 64 << 20
)

// The versions of a manifest. An export has the lowest that can hold it, so that an older Duipai reads all it can.
const (
	plainVersion = 1
	// builtInVersion adds BuiltIn, Edges and the notes of samples, which the readers of plainVersion would drop.
	builtInVersion = 2
)

func versionFor(p *Package) int {
	hasNotes := slices.ContainsFunc(p.Tests, func(t Test) bool { return !t.Note.IsZero() })
	if p.BuiltIn != "" || len(p.Edges) > 0 || hasNotes {
		return builtInVersion
	}
	return plainVersion
}

type manifest struct {
	Version int      `json:"version"`
	Package *Package `json:"package"`
	// Files has the hash of every other file, by its path: where to find the package's own, and whether any was edited.
	Files map[string]string `json:"files"`
}

// readOwn reads an export of ours. One that has been edited is read as any ICPC package, so that the edits count.
func readOwn(d *draft) {
	file := d.dir.At(manifestName)
	content, err := file.Read(maxManifestBytes)
	if !d.check(err) {
		return
	}
	var m manifest
	if err := json.Unmarshal([]byte(d.decode(file.Path, content)), &m); err != nil || m.Package == nil {
		d.fail("%s is damaged; delete it to import the rest as an ICPC package", "%s 已损坏；删除它即可将其余内容作为 ICPC 题目包导入", file.Path)
		return
	}
	if m.Version < plainVersion || m.Version > builtInVersion {
		d.fail("%s has version %d, which this Duipai does not read; upgrade it", "%s 的版本为 %d，当前的 Duipai 无法读取，请升级", file.Path, m.Version)
		return
	}
	stored, edited := d.storeListed(m.Files)
	switch kind := m.Package.Kind; {
	case d.err != nil:
	case edited == "":
		d.Package = m.Package
		d.checkOwn(file, stored)
	case kind == problem.KindFunction, kind == problem.KindClass:
		d.fail("%s was changed after the export, and the ICPC files alone cannot describe a function or a class; undo that, and edit the problem once it is imported",
			"%s 在导出后被改动过，而仅凭 ICPC 文件无法描述函数题或类题；请撤销改动，导入后再编辑", edited)
	case d.dir.At(absentValidatorPath).IsFile():
		d.fail("%s was changed after the export, and the ICPC files alone cannot check this problem's answers; "+
			"undo that, and edit the problem once it is imported",
			"%s 在导出后被改动过，而仅凭 ICPC 文件无法判定本题的答案；请撤销改动，导入后再编辑", edited)
	default:
		d.format = formatICPC
		d.say("%s was changed after the export, so %s was ignored and the rest read as an ICPC package",
			"%s 在导出后被改动过，因此已忽略 %s，其余内容按 ICPC 题目包读取", edited, manifestName)
		readICPC(d)
	}
}

// storeListed stores the listed files, and names the first that differs, is missing or is not listed.
func (d *draft) storeListed(hashes map[string]string) (stored map[blob.Ref]bool, edited string) {
	stored = map[blob.Ref]bool{}
	for _, file := range d.dir.Files() {
		if name := file.Within(d.dir); hashes[name] == "" && name != manifestName && !isHidden(file.Name) {
			return nil, name
		}
	}
	for _, name := range slices.Sorted(maps.Keys(hashes)) {
		file := d.dir.At(name)
		if !file.IsFile() {
			return nil, name
		}
		ref := d.putRaw(file)
		// A checkout on Windows changes line ends, and nothing else.
		if ref.Hash != hashes[name] {
			ref = d.putData(file)
		}
		if ref.Hash != hashes[name] {
			return nil, name
		}
		stored[ref] = true
	}
	return stored, ""
}

// checkOwn keeps a manifest from reaching files that it did not bring, by their hashes or by their names.
func (d *draft) checkOwn(file *archive.Entry, stored map[blob.Ref]bool) {
	if err := CheckSlug(d.Slug); err != nil {
		d.fail("%s: %s", "%s：%s", file.Path, phrase.Of(err))
	}
	for _, ref := range d.Files() {
		if !stored[ref] {
			d.fail("%s names a file that the package lacks (%.12s)", "%s 引用了题目包中没有的文件（%.12s）", file.Path, ref.Hash)
		}
	}
	named := slices.Clone(d.Attachments)
	for _, program := range d.programs() {
		named = append(named, program.Files...)
	}
	for _, frame := range d.Frames {
		if frame.SourceName != "" {
			named = append(named, File{Name: frame.SourceName})
		}
		for name := range frame.Files {
			named = append(named, File{Name: name})
		}
	}
	for _, f := range named {
		if !fs.ValidPath(f.Name) {
			d.fail("%s: the path %.200q leads outside the package", "%s：路径 %.200q 指向题目包之外", file.Path, f.Name)
		}
	}
}
