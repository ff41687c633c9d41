package pack

import (
	"archive/zip"
	"io/fs"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// exportedFile returns a file of an export, or nothing if it has none of that name.
func (s site) exportedFile(p *Package, standIn StandIn, name string) string {
	var written strings.Builder
	must(0, Export(s.Context(), &written, p, standIn, s.files))
	content, _ := fs.ReadFile(must(zip.NewReader(strings.NewReader(written.String()), int64(written.Len()))), name)
	return string(content)
}

func TestAManifestHasTheLowestVersionThatHoldsIt(t *testing.T) {
	s := newSite(t)
	for version, packages := range map[string][]Package{
		`"version": 1`: {{}, {KnownAs: []string{"LeetCode 1"}}},
		`"version": 2`: {{BuiltIn: "sum"}, {Edges: []string{"1"}}, {Tests: []Test{{Note: phrase.Verbatim("why")}}}},
	} {
		for _, p := range packages {
			if got := s.exportedFile(&p, StandIn{}, manifestName); !strings.Contains(got, version) {
				t.Errorf("want %s in %s", version, got)
			}
		}
	}
}

func TestAnExportSaysWhereAnotherJudgeWouldDiffer(t *testing.T) {
	s := newSite(t)
	plain := Package{Kind: problem.KindStdio, Limits: Limits{Uniform: true}, Comparison: Comparison{Name: "lines"}}
	s.equal(s.exportedFile(&plain, StandIn{}, caveatsName), "")
	for want, change := range map[string]func(*Package){
		"functions or classes": func(p *Package) { p.Kind = problem.KindClass },
		`comparison "rcmp6"`:   func(p *Package) { p.Comparison.Name = "rcmp6" },
		"are not here":         func(p *Package) { p.Reference, p.Generator, p.GeneratorSizes = &Program{}, &Program{}, []int{1} },
		"named files":          func(p *Package) { p.InputFile = "a.in" },
		"around a solution":    func(p *Package) { p.Frames = map[string]problem.Frame{"c": {}} },
		"Scores may differ":    func(p *Package) { p.Groups = []problem.Group{{Name: "a", TimeMS: 5}} },
		"slower languages":     func(p *Package) { p.Limits.Uniform = false },
	} {
		p := plain.Clone()
		change(p)
		if got := s.exportedFile(p, StandIn{}, caveatsName); !strings.Contains(got, want) {
			t.Errorf("want %q in %q", want, got)
		}
	}

	undecided := StandIn{CannotCheck: true}
	s.equal(strings.Contains(s.exportedFile(&plain, undecided, caveatsName), absentValidatorPath), "true")
	s.equal(s.exportedFile(&plain, undecided, absentValidatorPath), absentValidator)
	s.equal(s.exportedFile(&plain, undecided, "output_validator/lines.py"), "")
}
