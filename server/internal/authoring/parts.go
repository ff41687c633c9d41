package authoring

import (
	"cmp"
	"context"
	"math"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/duipai-oj/duipai/judge/check"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/catalog"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

const (
	maxLineBytes        = 500
	maxDeclarationBytes = 64 << 10
	maxListed           = 200
	maxOutputMiB        = 2048
)

// About is what describes a problem to people. Each text may be in either language or both.
type About struct {
	Title      phrase.Text        `json:"title"`
	Difficulty problem.Difficulty `json:"difficulty" doc:"easy, medium or hard."`
	Tags       []string           `json:"tags,omitempty"`
	Statement  phrase.Text        `json:"statement" doc:"Markdown, with maths between dollar signs."`
	Editorial  phrase.Text        `json:"editorial,omitzero"`
	Credits    pack.Credits       `json:"credits,omitzero"`
}

// SetAbout replaces all of About. Tags are made lower-case and hyphenated.
func (s *Service) SetAbout(ctx context.Context, viewer access.Viewer, at At, about About) (Draft, error) {
	return s.edit(ctx, viewer, at, edited("about", phrase.New("the description", "题目描述"), func(p *pack.Package) error {
		if !slices.Contains([]problem.Difficulty{problem.Easy, problem.Medium, problem.Hard}, about.Difficulty) {
			return refusal.New(refusal.Invalid, "the difficulty must be easy, medium or hard", "难度必须是 easy、medium 或 hard").At("difficulty")
		}
		var errs [5]error
		p.Difficulty, p.Credits = about.Difficulty, about.Credits
		p.Title, errs[0] = cleanTitle(about.Title)
		p.Tags, errs[1] = cleanTags(about.Tags)
		p.Statement, errs[2] = catalog.CleanProse("statement", about.Statement)
		p.Editorial, errs[3] = catalog.CleanProse("editorial", about.Editorial)
		errs[4] = cleanLines("credits", &p.Credits.Author, &p.Credits.Source, &p.Credits.URL, &p.Credits.License, &p.Credits.RightsOwner)
		return cmp.Or(errs[:]...)
	}))
}

// cleanLines makes each text one trimmed line.
func cleanLines(field string, texts ...*string) error {
	for _, text := range texts {
		clean, err := catalog.CleanText(field, *text, maxLineBytes)
		if err != nil {
			return err
		}
		*text = strings.Join(strings.Fields(clean), " ")
	}
	return nil
}

func cleanTitle(title phrase.Text) (phrase.Text, error) {
	err := cleanLines("title", &title.En, &title.Zh)
	return title, err
}

func cleanTags(typed []string) (tags []string, err error) {
	if err := checkCount("tags", len(typed)); err != nil {
		return nil, err
	}
	for _, tag := range typed {
		if err := cleanLines("tags", &tag); err != nil {
			return nil, err
		}
		if tag = strings.ToLower(strings.ReplaceAll(tag, " ", "-")); tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	return tags, nil
}

func checkCount(field string, count int) error {
	if count > maxListed {
		return refusal.New(refusal.TooLarge, "there are %d %s, but there may be at most %d", "共有 %d 个 %s，而上限是 %d", count, field, maxListed).At(field)
	}
	return nil
}

// Declaration says what a solution is. declare.Help gives the syntax of Signature and Constraints.
type Declaration struct {
	Kind        string `json:"kind" doc:"function, class, stdio or interactive."`
	Signature   string `json:"signature,omitempty"`
	Constraints string `json:"constraints,omitempty"`
	InputFile   string `json:"input_file,omitempty" doc:"A file that stands in for standard input."`
	OutputFile  string `json:"output_file,omitempty"`
}

// SetDeclaration saves a declaration even if it cannot be read. Draft.Fault then says why.
func (s *Service) SetDeclaration(ctx context.Context, viewer access.Viewer, at At, d Declaration) (Draft, error) {
	return s.edit(ctx, viewer, at, edited("declaration", phrase.New("the signature and constraints", "函数签名和约束"), func(p *pack.Package) error {
		var errs [2]error
		if IsStreams(d.Kind) != IsStreams(p.Kind) {
			p.Comparison = firstComparison(d.Kind)
		}
		p.Kind, p.InputFile, p.OutputFile = d.Kind, strings.TrimSpace(d.InputFile), strings.TrimSpace(d.OutputFile)
		p.Signature, errs[0] = catalog.CleanText("signature", d.Signature, maxDeclarationBytes)
		p.Constraints, errs[1] = catalog.CleanText("constraints", d.Constraints, maxDeclarationBytes)
		for field, name := range map[string]string{"input_file": p.InputFile, "output_file": p.OutputFile} {
			if name != "" && (checkName(field, name) != nil || strings.Contains(name, "/")) {
				return refusal.New(refusal.Invalid, "%s must be a plain file name, such as data.in", "%s 必须是普通的文件名，例如 data.in", field).At(field)
			}
		}
		return cmp.Or(checkKind(d.Kind), errs[0], errs[1])
	}))
}

// firstComparison is the one that a new problem starts with. It is spelled out, since in a stored problem
// on standard input no name means ICPC's.
func firstComparison(kind string) pack.Comparison {
	if IsStreams(kind) {
		return pack.Comparison{Name: check.ByLines}
	}
	return pack.Comparison{}
}

func checkKind(kind string) error {
	if !slices.Contains([]string{problem.KindFunction, problem.KindClass, problem.KindStdio, problem.KindInteractive}, kind) {
		return refusal.New(refusal.Invalid, "the kind must be function, class, stdio or interactive", "类型必须是 function、class、stdio 或 interactive").At("kind")
	}
	return nil
}

// checkName refuses what could not be a file's path within an archive.
func checkName(field, name string) error {
	unfit := func(r rune) bool { return r == '\\' || r == unicode.ReplacementChar || unicode.IsControl(r) }
	if name == "" || len(name) > 200 || path.Clean("/" + name)[1:] != name || strings.ContainsFunc(name, unfit) {
		return refusal.New(refusal.Invalid, "%q cannot be a name; use up to 200 bytes of text, with no `..` and no backslash",
			"%q 不能用作名称；名称最多 200 字节，且不能含有 `..` 或反斜杠", value.Abbreviate(name)).At(field)
	}
	return nil
}

func noSuch(name string) error {
	return refusal.New(refusal.NotFound, "this problem has nothing named %q there", "本题的这一部分没有名为 %q 的内容", value.Abbreviate(name))
}

// SetLimits replaces the limits. A zero has its default, or with a DeriveFactor is derived from the filed solutions.
func (s *Service) SetLimits(ctx context.Context, viewer access.Viewer, at At, limits pack.Limits) (Draft, error) {
	return s.edit(ctx, viewer, at, edited("limits", phrase.New("the limits", "资源限制"), func(p *pack.Package) error {
		if limits.OutputMiB < 0 || limits.OutputMiB > maxOutputMiB {
			return refusal.New(refusal.Invalid, "the output limit must be between 1 and %d MiB", "输出限制必须在 1 到 %d MiB 之间", maxOutputMiB).At("output_mib")
		}
		p.Limits = limits
		return cmp.Or(catalog.CheckLimits(limits.TimeMS, limits.MemoryMiB), checkAmounts("derive_factor", limits.DeriveFactor, float64(limits.DeriveStepMS)))
	}))
}

func checkAmounts(field string, amounts ...float64) error {
	for _, amount := range amounts {
		if math.IsNaN(amount) || amount < 0 || amount > 1e9 {
			return refusal.New(refusal.Invalid, "%s must be a number from 0 to 1e9", "%s 必须是 0 到 1e9 之间的数", field).At(field)
		}
	}
	return nil
}

// SetComparison chooses among check.Menu. It decides unless the draft has a checker.
func (s *Service) SetComparison(ctx context.Context, viewer access.Viewer, at At, comparison pack.Comparison) (Draft, error) {
	return s.edit(ctx, viewer, at, edited("comparison", phrase.New("the comparison", "比较方式"), func(p *pack.Package) error {
		p.Comparison = comparison
		return cmp.Or(cleanLines("comparison", &p.Comparison.Name), checkWords("flags", comparison.Flags))
	}))
}

func checkWords(field string, words []string) error {
	_, err := catalog.CleanText(field, strings.Join(words, " "), maxDeclarationBytes)
	return err
}
