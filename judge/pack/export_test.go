package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge/blob"
)

func (s site) exported(p *Package) string {
	var written strings.Builder
	must(0, Export(s.Context(), &written, p, StandIn{}, s.files))
	return written.String()
}

// fill sets every field to something random, so that a field added to Package is covered too.
func (s site) fill(v reflect.Value, r *rand.Rand) {
	words := []string{"", "a", "A", "build", "x.png", "cpp", "python", "stdio", "function", "testlib", "AC", "WA", "a/b", "题 目", "a\r\nb", ".git", "<&>", "Thumbs.db"}
	word := words[r.IntN(len(words))]
	switch v.Kind() {
	case reflect.String:
		v.SetString(word)
	case reflect.Bool:
		v.SetBool(r.IntN(2) == 0)
	case reflect.Int:
		v.SetInt(r.Int64N(3) * 750)
	case reflect.Float64:
		v.SetFloat(float64(r.IntN(3)) / 3)
	case reflect.Pointer:
		if r.IntN(2) == 0 {
			v.Set(reflect.New(v.Type().Elem()))
			s.fill(v.Elem(), r)
		}
	case reflect.Slice:
		for i := range r.IntN(4) {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			s.fill(v.Index(i), r)
		}
	case reflect.Map:
		if item := reflect.New(v.Type().Elem()).Elem(); word != "" {
			s.fill(item, r)
			v.Set(reflect.MakeMap(v.Type()))
			v.SetMapIndex(reflect.ValueOf(word), item)
		}
	default:
		if moment, ok := v.Addr().Interface().(*time.Time); ok {
			*moment = time.Unix(r.Int64N(1<<32), 0).UTC()
			return
		}
		if ref, ok := v.Addr().Interface().(*blob.Ref); ok {
			*ref = must(s.files.Put(strings.NewReader(word + "\x00"[:r.IntN(2)])))
			return
		}
		for _, field := range v.Fields() {
			s.fill(field, r)
		}
		if file, ok := v.Addr().Interface().(*File); ok {
			file.Name = cmp.Or(file.Name, "main.cc")
		}
	}
}

func (s site) random(seed uint64) *Package {
	p := &Package{}
	s.fill(reflect.ValueOf(p).Elem(), rand.New(rand.NewPCG(seed, 0)))
	p.Slug = MakeSlug(p.Slug)
	return p
}

func TestExportThenImportIsTheSame(t *testing.T) {
	from := newSite(t)
	for seed := range uint64(60) {
		p, to := from.random(seed), newSite(t)
		if len(p.Tests) > 0 {
			p.Tests[0].CheckerArgs, p.Tests[0].Answer = []string{}, blob.Ref{}
		}
		exported := from.exported(p)
		found := to.one(exported)
		if !reflect.DeepEqual(found.Package, p) || len(found.Notes) > 0 {
			t.Fatalf("seed %d:\ngot  %+v %v\nwant %+v", seed, found.Package, found.Notes, p)
		}
		if to.exported(found.Package) != exported {
			t.Fatalf("seed %d: a second export differs", seed)
		}
	}
}

func TestCloneSharesNothingAndFilesMissesNothing(t *testing.T) {
	s := newSite(t)
	var shared func(a, b reflect.Value, refs map[blob.Ref]bool) bool
	shared = func(a, b reflect.Value, refs map[blob.Ref]bool) (found bool) {
		switch a.Kind() {
		case reflect.Pointer:
			return !a.IsNil() && (a.Pointer() == b.Pointer() || shared(a.Elem(), b.Elem(), refs))
		case reflect.Slice:
			for i := range a.Len() {
				found = shared(a.Index(i), b.Index(i), refs) || a.Pointer() == b.Pointer() || found
			}
		case reflect.Map:
			for _, key := range a.MapKeys() {
				found = shared(a.MapIndex(key), b.MapIndex(key), refs) || a.Pointer() == b.Pointer() || found
			}
		case reflect.Struct:
			if ref, ok := a.Interface().(blob.Ref); ok {
				refs[ref] = true
			}
			for i := range a.NumField() {
				found = shared(a.Field(i), b.Field(i), refs) || found
			}
		}
		return found
	}
	for seed := range uint64(30) {
		p, refs := s.random(seed), map[blob.Ref]bool{}
		if clone := p.Clone(); !reflect.DeepEqual(p, clone) || shared(reflect.ValueOf(p), reflect.ValueOf(clone), refs) || len(refs) != len(p.Files()) {
			t.Fatalf("seed %d: %+v", seed, p)
		}
	}
}

func TestExportReadsAsPlainICPC(t *testing.T) {
	s := newSite(t)
	p := s.one(smallPolygon().with(tree{"tests/03.a": "3\n"}).zipped()).Package
	p.Comparison.Name = "rcmp6"
	files := unzipped(s.exported(p))
	back := s.one(files.without(manifestName).zipped()).Package
	s.equal(scoring(back), "01-0 sum 0: 01; 02-1 min 40 needs[01-0]: 02 03")
	s.equal([]any{back.Comparison, back.Limits.TimeMS, back.Title.En, back.Statement == p.Statement}, "[{icpc [float_tolerance 1e-6]} 2000 Сумма true]")
	s.equal(verdictsOf(back), "[accepted/a.py[AC] accepted/b.cpp[AC] run_time_error/b.cpp[RE MLE OLE]]")

	edited := s.one(files.with(tree{"data/sample/01.ans": "9\n"}).zipped())
	s.noted(edited, "data/sample/01.ans was changed")
	s.equal(s.read(edited.Package.Tests[0].Answer), "9\n")

	windows := tree{}
	for name, content := range files {
		windows[name] = strings.ReplaceAll(content, "\n", "\r\n")
	}
	if got := s.one(windows.zipped()).Package; !reflect.DeepEqual(got, p) {
		t.Errorf("with CRLF: %+v", got)
	}
}

func TestAdaptedToolsAreReadBackWithoutTheManifest(t *testing.T) {
	s := newSite(t)
	tool := func(convention Convention) *Tool {
		if convention == "" {
			return nil
		}
		return &Tool{Convention: convention, Program: Program{"cpp", []File{{"tool.cpp", must(s.files.Put(strings.NewReader("// " + string(convention) + "\n" + cppMain)))}}}}
	}
	for _, pair := range [][2]Convention{{ConventionTestlib, ""}, {ConventionFPS, ""}, {"", ConventionTestlib}, {ConventionTestlib, ConventionTestlib}, {ConventionICPC, ConventionICPC}} {
		p := s.one(smallICPC().zipped()).Package
		p.Checker, p.Interactor, p.Validators = tool(pair[0]), tool(pair[1]), []Tool{*tool(ConventionTestlib)}
		back := s.one(unzipped(s.exported(p)).without(manifestName).zipped()).Package
		if got, want := []any{back.Checker, back.Interactor, back.Validators}, []any{p.Checker, p.Interactor, p.Validators}; !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v", pair, back)
		}
	}
}

func TestManifestReachesOnlyItsOwnFiles(t *testing.T) {
	s := newSite(t)
	secret := must(s.files.Put(strings.NewReader("another problem's test")))
	p := s.one(smallICPC().zipped()).Package
	files := unzipped(s.exported(p))
	forged := func(change func(*Package)) string {
		var m manifest
		must(0, json.Unmarshal([]byte(files[manifestName]), &m))
		change(m.Package)
		return files.with(tree{manifestName: string(must(json.Marshal(m)))}).zipped()
	}
	s.one(forged(func(*Package) {}))
	s.refused(forged(func(p *Package) { p.Tests[0].Input = secret }), "a file that the package lacks")
	s.refused(forged(func(p *Package) { p.Reference.Files[0].Name = "../x.py" }), "outside the package")
	s.refused(forged(func(p *Package) { p.Slug = "../x" }), "cannot be a slug")
}

func TestExportedValidatorsAnswerAsICPC(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("python3 is not installed")
	}
	s := newSite(t)
	checker := func(convention Convention, output, answer int) *Tool {
		source := fmt.Sprintf("import sys\nsys.exit(open(sys.argv[%d]).read() != open(sys.argv[%d]).read()[:2])\n", output, answer)
		return &Tool{Program: Program{"python", []File{{"c.py", must(s.files.Put(strings.NewReader(source)))}}}, Convention: convention}
	}
	for _, c := range []struct {
		p     Package
		right string
	}{
		{Package{Checker: checker(ConventionTestlib, 2, 3)}, "3\n"}, {Package{Checker: checker(ConventionFPS, 3, 2)}, "3\n"},
		{Package{Comparison: Comparison{Name: "lines"}}, "3 \r\n4\n\n"},
	} {
		dir := unzipped(s.exported(&c.p)).with(tree{"in": "1 2\n", "ans": "3\n4\n"}).written(t)
		for output, want := range map[string]int{c.right: 42, "3 4\n": 43} {
			run := exec.CommandContext(t.Context(), must(filepath.Glob(dir + "/output_validator/[rl]*"))[0], "in", "ans", "./")
			run.Dir, run.Stdin = dir, strings.NewReader(output)
			if said, _ := run.CombinedOutput(); run.ProcessState.ExitCode() != want {
				t.Errorf("%q: exit %d, not %d: %s", output, run.ProcessState.ExitCode(), want, said)
			}
		}
	}
}
