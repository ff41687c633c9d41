package pack

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

// search looks through an upload for problems, and reads each.
type search struct {
	files  *blob.Store
	stated charset.Encoding
	found  []Found
	// slugs counts how often each has been wanted.
	slugs map[string]int
	// err is a failure of the host or the context, which ends the search.
	err error
}

func (s *search) upload(upload *archive.Archive, name string) error {
	before := len(s.found)
	if upload.Root.IsDir() {
		s.folder(upload, upload.Root, name)
	} else if isFPS(upload.Root) {
		s.readFPS(upload.Root)
	} else {
		return phrase.New("%s is neither a zip nor FPS XML; put all of the problem's files in a zip, and upload that",
			"%s 既不是 zip 文件，也不是 FPS XML；请把题目的全部文件打包成 zip 后上传", name)
	}
	if s.err == nil && len(s.found) == before {
		return phrase.New(
			"%s holds no problem: there is no problem.yaml, problem.xml or FPS file, and no tests such as 1.in with 1.out",
			"%s 中没有题目：找不到 problem.yaml、problem.xml 或 FPS 文件，也没有 1.in、1.out 这样的测试数据", name)
	}
	return s.err
}

// folder reads what is in dir, which goes by name if it is the upload's root.
func (s *search) folder(upload *archive.Archive, dir *archive.Entry, name string) {
	if s.err != nil {
		return
	}
	if format := formatOf(dir); format != "" {
		s.read(format, dir, name)
		return
	}
	if !holdsPackages(dir) && hasPairs(dir) {
		for len(dir.Children()) == 1 && dir.Children()[0].IsDir() {
			if dir = dir.Children()[0]; !isGenericName(dir.Name) {
				name = dir.Name
			}
		}
		s.read(formatLoose, dir, name)
		return
	}
	for _, child := range dir.Children() {
		switch {
		case strings.HasPrefix(child.Name, "."):
		case child.IsDir():
			s.folder(upload, child, child.Name)
		case isArchive(child) && formatOf(dir.At(archiveStem(child.Name))) == "":
			s.nested(upload, child, name)
		case isFPSName(child):
			s.readFPS(child)
		case child.Refusal() != nil:
			s.fault(child.Path, "", child.Refusal())
		}
	}
}

func isGenericName(name string) bool {
	return slices.Contains([]string{"data", "test", "tests", "testdata", "testcases", "cases"}, strings.ToLower(name))
}

func isFPSName(file *archive.Entry) bool {
	return slices.Contains([]string{".xml", ".fps"}, extension(file.Name)) && isFPS(file)
}

// formatOf tells a problem's folder by its marks, and returns "" for any other.
func formatOf(dir *archive.Entry) Format {
	settings := cmp.Or(yamlIn(dir, "problem"), dir.At("domjudge-problem.ini"))
	switch {
	case dir.At(manifestName).IsFile():
		return formatDuipai
	case dir.At("data/secret").IsDir() && settings != nil:
		return formatICPC
	case isPolygon(dir.At("problem.xml")):
		return formatPolygon
	case isHydro(dir):
		return formatHydro
	case settings.IsFile(), dir.At("data/secret").IsDir():
		return formatICPC
	}
	return ""
}

func holdsPackages(dir *archive.Entry) bool {
	return slices.ContainsFunc(dir.Children(), func(child *archive.Entry) bool {
		if child.IsDir() {
			return formatOf(child) != "" || holdsPackages(child)
		}
		return isFPSName(child)
	})
}

// nested reads an archive in the folder that goes by name.
func (s *search) nested(upload *archive.Archive, file *archive.Entry, name string) {
	if !isGenericName(archiveStem(file.Name)) {
		name = file.Name
	}
	inner, err := upload.Nested(file)
	if err == nil {
		defer inner.Close()
		err = s.upload(inner, name)
	}
	if err != nil {
		s.fault(file.Path, "", err)
	}
}

func (s *search) read(format Format, dir *archive.Entry, name string) {
	name = archiveStem(name)
	d := newDraft(s.files, format, dir, name)
	d.stated = s.stated
	if d.check(dir.Refusal()) {
		map[Format]func(*draft){
			formatDuipai: readOwn, formatICPC: readICPC, formatHydro: readHydro, formatPolygon: readPolygon, formatLoose: readLoose,
		}[format](d)
	}
	s.add(d, cmp.Or(dir.Path, name))
}

func (s *search) add(d *draft, name string) {
	if d.finish(); d.err != nil {
		s.fault(name, d.format, d.err)
		return
	}
	for wanted := d.Slug; s.slugs[d.Slug] > 0; {
		s.slugs[wanted]++
		d.Slug = NumberSlug(wanted, s.slugs[wanted])
	}
	s.slugs[d.Slug]++
	s.found = append(s.found, Found{Name: name, Format: d.format, Package: d.Package, Notes: d.texts()})
}

func (s *search) fault(name string, format Format, err error) {
	if fault, ok := errors.AsType[phrase.Text](err); ok {
		s.found = append(s.found, Found{Name: name, Format: format, Fault: fault})
	} else if s.err == nil {
		s.err = err
	}
}
