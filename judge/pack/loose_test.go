package pack

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/phrase"
)

func (s site) readTests(content string) TestSet {
	return must(ReadTests(s.Context(), s.saved(content), "tests.zip", s.files))
}

func TestLooseTestsAsPeopleSaveThem(t *testing.T) {
	s := newSite(t)
	set := s.readTests(tree{
		gbk(`测试\数据1.in`): "\ufeff1\r\n", gbk(`测试\数据1.out`): wide("1\r\n"),
		gbk(`测试\数据10.IN`): "a\rb\r", gbk(`测试\数据10.ANS`): "\x00\r\n",
		gbk(`测试\数据2.in`): "2", gbk(`测试\数据4.out`): "4\n", gbk(`测试\notes.doc`): "",
		"__MACOSX/._x.in": "", ".DS_Store": "",
	}.zipped())
	s.equal(s.tests(set.Tests), `数据1 "1\n" "1\n"; 数据2 "2\n" "-"; 数据10 "a\nb\n" "\x00\r\n"`)
	s.contains(fmt.Sprint(set.Ignored), "测试/数据4.out it is an answer with no input", "notes.doc", "__MACOSX", ".DS_Store")
	s.contains(fmt.Sprint(set.Notes), "UTF-16 (1)", "mark removed (1)", "LF (3)", "final newline (1)", "Binary")
}

func TestNamesOfPairs(t *testing.T) {
	s := newSite(t)
	for _, names := range [][2]string{
		{"%d.in", "%d.ans"}, {"input%d.txt", "output%d.txt"}, {"a.in%d", "a.out%d"}, {"in/%d.txt", "out/%d.txt"}, {"%d", "%d.a"},
		{"input/input%d.txt", "output/output%d.txt"}, {"input%d.in", "output%d.out"}, {"t_%d_in.txt", "t_%d_out.txt"}, {"%d/in", "%d/out"},
		{"main%d.in.txt", "main%d.out.txt"}, {"in.%d", "ans.%d"}, {"v1.2/%d.in", "v1.2/%d.out"}, {"Test%d.in", "test%d.OUT"}, {"%03d.in", "%d.out"},
	} {
		files := tree{}
		for _, n := range []int{2, 10} {
			files[fmt.Sprintf(names[0], n)], files[fmt.Sprintf(names[1], n)] = fmt.Sprintln(n), fmt.Sprintln(-n)
		}
		var got string
		for _, test := range s.readTests(files.zipped()).Tests {
			got += s.read(test.Input) + s.read(test.Answer)
		}
		if got != "2\n-2\n10\n-10\n" {
			t.Errorf("%v gave %q", names, got)
		}
	}
}

func TestNamesThatDifferOnlyInSpellingStayApart(t *testing.T) {
	s := newSite(t)
	set := s.readTests(tree{"a1.in": "1", "a1.out": "1", "A1.in": "2", "A1.out": "2", "a01.in": "3"}.zipped())
	s.equal(s.tests(set.Tests), `A1 "2\n" "2\n"; a01 "3\n" "-"; a1 "1\n" "1\n"`)
}

func TestNamesInAWesternCodePage(t *testing.T) {
	s := newSite(t)
	s.equal(s.tests(s.readTests(tree{"caf\x82_in.txt": "1", "caf\x82_out.txt": "2"}.zipped()).Tests), `café "1\n" "2\n"`)
}

func TestAnArchiveInAZip(t *testing.T) {
	s := newSite(t)
	pair := tree{"1.in": "1\n", "1.out": "2\n"}
	wrapped := tree{"x/data.zip": pair.zipped(), "x/notes.doc": ""}.zipped()
	set := s.readTests(wrapped)
	s.equal([]any{s.tests(set.Tests), len(set.Ignored), set.Ignored[0].Name}, `[1 "1\n" "2\n" 1 x/notes.doc]`)
	s.equal(s.one(tree{"data.zip": pair.zipped()}.zipped()).Package.Slug, "sum-up")
	s.contains(fmt.Sprint(s.readTests(pair.with(tree{"more.zip": wrapped}).zipped()).Ignored), "more.zip", "upload it by itself")

	gzipped := tree{"data.tar.gz": "\x1f\x8b\x08"}.zipped()
	s.refused(gzipped, "data.tar.gz is a gzip archive")
	for want, content := range map[string]string{
		"data.tar.gz is a gzip archive": gzipped, "one at a time": tree{"a.zip": wrapped, "b.zip": wrapped}.zipped(),
		"is not a zip; put the tests in one": "1 2\n", "holds no tests": tree{"a.doc": ""}.zipped(),
	} {
		_, err := ReadTests(t.Context(), s.saved(content), "tests.zip", s.files)
		s.contains(fmt.Sprint(err), want)
	}
}

func TestWrittenTestsReadBack(t *testing.T) {
	s := newSite(t)
	var tests []Test
	for i := range 120 {
		ref := must(s.files.Put(strings.NewReader(fmt.Sprintln(i))))
		tests = append(tests, Test{Name: fmt.Sprintf("%03d", i+1), Input: ref, Answer: ref})
	}
	tests[3].Sample, tests[3].Name, tests[5].Answer = true, "004-sample", blob.Ref{}
	var written strings.Builder
	must(0, WriteTests(&written, tests, s.files))
	s.equal(s.tests(s.readTests(written.String()).Tests), s.tests(tests))
}

func TestLooseProblem(t *testing.T) {
	s := newSite(t)
	pair := tree{"data/1.in": "1\n", "data/1.out": "1\n"}
	p := s.one(pair.zipped()).Package
	s.equal([]any{p.Slug, p.Title.En, p.Kind, p.Comparison.Name, len(p.Groups)}, "[sum-up Sum Up stdio lines 0]")
	p = s.one(tree{"1.in": "1\n", "std.cpp": cppMain, "README.md": "Echo."}.under("echo").zipped()).Package
	s.equal([]any{p.Slug, p.Statement.En, p.Reference.Language}, "[echo Echo. cpp]")
	s.refused(pair.with(tree{"data/2.in": "2\n"}).zipped(), "test 2 has no answer")
	s.refused(pair.with(tree{"data/spj.cpp": cppMain}).zipped(), "looks like a checker")
}

// declaring makes a zip of one file, whose header says what it likes.
func declaring(header zip.FileHeader, content string) string {
	var buffer bytes.Buffer
	w := zip.NewWriter(&buffer)
	header.CompressedSize64, header.CRC32 = uint64(len(content)), crc32.ChecksumIEEE([]byte(content))
	must(io.WriteString(must(w.CreateRaw(&header)), content))
	must(0, w.Close())
	return buffer.String()
}

func TestBadUploads(t *testing.T) {
	crowd, links := tree{}, tree{"0/1.in": "1"}
	for i := range archive.MaxEntries + 5000 {
		crowd[strconv.Itoa(i)] = ""
	}
	for level := range 8 {
		for i := range 10 {
			links[fmt.Sprint(level+1, "/", i)] = fmt.Sprint("-> ../", level)
		}
	}
	nested := smallICPC().zipped()
	for range archive.MaxNesting {
		nested = tree{"a.zip": nested}.zipped()
	}
	s := newSite(t)
	for _, c := range [][2]string{
		{"a RAR archive", "Rar!\x1a\x07\x01\x00"}, {"a 7z archive", "7z\xbc\xaf\x27\x1c"}, {"a gzip archive", "\x1f\x8b\x08"},
		{"a tar archive", strings.Repeat("\x00", 257) + "ustar"}, {"is empty", ""}, {"neither a zip nor FPS", "hello"},
		{"part of a split zip", "data PK\x05\x06\x03" + strings.Repeat("\x00", 17)},
		{"incomplete zip", smallICPC().zipped()[:200]}, {"holds no problem", tree{"a.doc": ""}.zipped()}, {"holds no problem", "<fps></fps>"},
		{"outside the archive", tree{"a/../../1.in": ""}.zipped()}, {"outside the archive", tree{`..\1.in`: ""}.zipped()},
		{"outside the archive", tree{"/1.in": ""}.zipped()}, {"outside the archive", tree{`C:\1.in`: ""}.zipped()},
		{"1.in twice", tree{"1.in": "", "./1.in": ""}.zipped()}, {"folders deep", tree{strings.Repeat("a/", 40) + "1.in": ""}.zipped()},
		{"more than 100000", crowd.zipped()}, {"more than 100000", links.zipped()}, {"archives deep", nested},
		{"encrypted", declaring(zip.FileHeader{Name: "1.in", Flags: 1}, "x")}, {"Deflate64", declaring(zip.FileHeader{Name: "1.in", Method: 9}, "x")},
		{"more than 4 GiB", declaring(zip.FileHeader{Name: "1.in", UncompressedSize64: 5 << 30}, "x")},
		{"1.in is damaged", declaring(zip.FileHeader{Name: "1.in", UncompressedSize64: 1}, "more than it declares")},
	} {
		s.refused(c[1], c[0])
	}
}

func TestImportEndsWithItsContext(t *testing.T) {
	s := newSite(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, content := range []string{smallFPS, smallICPC().zipped()} {
		if _, err := Import(ctx, s.saved(content), "", "", s.files); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestSlugs(t *testing.T) {
	s := newSite(t)
	s.equal([]string{MakeSlug("Gödel's  A+B!"), MakeSlug("")}, "[godels-a-b problem]")
	if MakeSlug("求和") == MakeSlug("求差") || CheckSlug("a--b") == nil || CheckSlug("A") == nil {
		t.Error("Chinese titles collide, or a bad slug passes")
	}
	rapid.Check(t, func(t *rapid.T) {
		slug := MakeSlug(strings.Repeat(rapid.String().Draw(t, "name"), 9))
		if err := errors.Join(CheckSlug(slug), CheckSlug(NumberSlug(slug, 12))); err != nil {
			t.Fatal(err)
		}
	})
}

// FuzzImport changes one file of a sound package, or adds one by any name.
func FuzzImport(f *testing.F) {
	bases := []tree{smallICPC().with(tree{"problem.yaml": "type: scoring\n"}), smallHydro("cases: [{input: a1.in, output: a1.out}]"), smallPolygon(), {"set.xml": smallFPS}}
	for i, base := range bases {
		for _, name := range slices.Sorted(maps.Keys(base)) {
			f.Add(uint8(i), name, base[name])
		}
	}
	f.Add(uint8(0), "domjudge-problem.ini", "timelimit = '2'\n")
	f.Add(uint8(0), "data/secret/testdata.yaml", "grader_flags: min\naccept_score: 3\n")
	f.Add(uint8(0), "submissions/submissions.yaml", "accepted/*: {permitted: [AC], score: [1, 2]}\n")
	f.Add(uint8(0), manifestName, `{"version":1,"package":{"slug":"a"},"files":{}}`)
	f.Add(uint8(0), `data\secret\..\2.in`, "-> ../sample")
	f.Fuzz(func(t *testing.T, base uint8, name, content string) {
		if strings.HasSuffix(name, "/") || len(name) > 2000 {
			return
		}
		s := newSite(t)
		found, err := s.upload(bases[int(base)%len(bases)].with(tree{name: content}).zipped())
		if _, explained := errors.AsType[phrase.Text](err); err != nil && !explained {
			t.Fatal(err)
		}
		for _, each := range found {
			if (each.Package == nil) == each.Fault.IsZero() {
				t.Fatalf("neither whole nor refused: %+v", each)
			}
			if each.Package != nil {
				must(0, CheckSlug(each.Package.Slug))
				must(0, Export(t.Context(), io.Discard, each.Package, StandIn{}, s.files))
			}
		}
	})
}
