package editor

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/authoring"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
)

// saving hands the editor's form to the rules, part by part. A part that was not touched is left
// alone, since a form cannot hold all that an import can.
type saving struct {
	*authoring.Service
	r             *kit.Request
	at            authoring.At
	draft         authoring.Draft
	typed, stored draftForm
}

// save goes on past a refusal, so that one bad field does not keep the rest from being stored.
func (s saving) save() error {
	errs := []error{s.about(), s.declaration(), s.limits(), s.terms(), s.comparison(), s.groups()}
	for i, program := range s.typed.Programs {
		errs = append(errs, s.program(program, s.stored.Programs[i]))
	}
	errs = append(errs, s.removals())
	conflict := slices.IndexFunc(errs, func(err error) bool { return refusal.Is(err, refusal.Conflict) })
	if conflict >= 0 {
		return errs[conflict]
	}
	if err := cmp.Or(errs...); err != nil {
		return err
	}
	return s.examples()
}

func failureOf(_ authoring.Draft, err error) error { return err }

func (s saving) about() error {
	a := s.typed.About
	if a == s.stored.About {
		return nil
	}
	return failureOf(s.SetAbout(s.r.Ctx(), s.r.Viewer, s.at, authoring.About{
		Title: a.Title, Difficulty: a.Difficulty, Tags: splitList(a.Tags), Statement: a.Statement,
		Editorial: a.Editorial, Credits: a.Credits,
	}))
}

func (s saving) declaration() error {
	return failureOf(s.SetDeclaration(s.r.Ctx(), s.r.Viewer, s.at, s.typed.Declaration))
}

func (s saving) limits() error {
	typed, limits := s.typed.Limits, s.draft.Limits
	var read kit.Numbers
	limits.TimeMS, limits.MemoryMiB = read.Whole("time_ms", typed.TimeMS), read.Whole("memory_mib", typed.MemoryMiB)
	limits.OutputMiB, limits.Uniform = read.Whole("output_mib", typed.OutputMiB), typed.Uniform
	if read.Err != nil || typed == s.stored.Limits {
		return read.Err
	}
	return failureOf(s.SetLimits(s.r.Ctx(), s.r.Viewer, s.at, limits))
}

func (s saving) comparison() error {
	typed := s.typed.Comparison
	ofOtherKind := authoring.IsStreams(s.typed.Declaration.Kind) != authoring.IsStreams(s.draft.Kind)
	if ofOtherKind || typed == s.stored.Comparison {
		return nil
	}
	return failureOf(s.SetComparison(s.r.Ctx(), s.r.Viewer, s.at, pack.Comparison{
		Name: typed.Name, Flags: strings.Fields(typed.Flags),
	}))
}

func (s saving) groups() error {
	if slices.Equal(s.typed.Groups, s.stored.Groups) {
		return nil
	}
	var read kit.Numbers
	groups := make([]problem.Group, len(s.typed.Groups))
	for i, g := range s.typed.Groups {
		groups[i] = problem.Group{
			Name: g.Name, Points: read.Real("group_points", g.Points), Aggregation: g.Aggregation,
			Needs:  splitList(g.Needs),
			TimeMS: read.Whole("group_time_ms", g.TimeMS), MemoryMiB: read.Whole("group_memory_mib", g.MemoryMiB),
		}
	}
	if read.Err != nil {
		return read.Err
	}
	// The form has no fields for these.
	for i, former := range authoring.FormerSubtasks(s.draft.Groups, groups) {
		groups[i].StopAtFailure, groups[i].Unbounded = former.StopAtFailure, former.Unbounded && groups[i].Points == 0
	}
	_, err := s.SetGroups(s.r.Ctx(), s.r.Viewer, s.at, groups)
	return blame(err, "group_name", phrase.New("subtasks", "子任务"))
}

func (s saving) program(typed, stored programFields) error {
	if typed == stored || typed.Source == "" && stored.Source == "" {
		return nil
	}
	role := string(typed.Role)
	program := authoring.Program{
		Language: typed.Language, Source: typed.Source, Convention: typed.Convention, Args: strings.Fields(typed.Args),
	}
	var read kit.Numbers
	for size := range strings.FieldsSeq(strings.Join(splitList(typed.Sizes), " ")) {
		program.Sizes = append(program.Sizes, read.Whole(role+"_sizes", size))
	}
	if read.Err != nil {
		return read.Err
	}
	name, err := s.r.Locale.Translate("role." + role)
	if err != nil {
		return err
	}
	_, err = s.SetProgram(s.r.Ctx(), s.r.Viewer, s.at, typed.Role, program)
	return blame(err, role+"_language", phrase.Verbatim(name))
}

// removals passes over what an earlier try of this form has removed.
func (s saving) removals() error {
	var errs []error
	for _, name := range s.typed.RemovedAttachments {
		errs = append(errs, failureOf(s.RemoveAttachment(s.r.Ctx(), s.r.Viewer, s.at, name)))
	}
	listed := draftAtVersionIn(s.r, "samples_version")
	for _, name := range s.typed.RemovedSamples {
		errs = append(errs, s.RemoveTests(s.r.Ctx(), s.r.Viewer, listed, inDraft(name)))
	}
	return cmp.Or(slices.DeleteFunc(errs, func(err error) bool { return refusal.Is(err, refusal.NotFound) })...)
}

func (s saving) examples() error {
	if len(s.typed.Examples) == 0 {
		return nil
	}
	// No example can be read without it.
	if _, _, err := s.typed.Declaration.Read(); err != nil {
		return err
	}
	for i, typed := range s.typed.Examples {
		err := s.example(typed)
		// A refusal with no field is about the draft, whatever the example.
		if refused, ok := refusal.As(err); ok && refused.Field != "" {
			return blame(err, "example_input", phrase.New("new example %d", "第 %d 个新示例", i+1))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// example makes a sample of a new test, or of the test that has this input already, whose answer it may correct.
func (s saving) example(typed exampleFields) error {
	ctx, viewer, at := s.r.Ctx(), s.r.Viewer, authoring.At{Slug: s.at.Slug}
	marks := authoring.Marks{Sample: new(true)}
	if typed.Interaction != "" {
		marks.Interaction = &typed.Interaction
	}
	if typed.Interaction != "" && strings.TrimSpace(typed.Input) == "" {
		return refusal.New(refusal.Invalid, "it is judged too, so it needs the input that the interactor reads",
			"示例也参与评测，因此需要填写交互器读入的数据").At("input")
	}
	batch, err := s.PasteTest(ctx, viewer, at.Slug, typed.Input, typed.Answer)
	if err != nil {
		return err
	}
	// Applying also forgets a preview that has nothing to add.
	if _, err := s.ApplyBatch(ctx, viewer, at, batch.ID, authoring.InDraft, marks); err != nil {
		return err
	}
	if len(batch.Invalid) > 0 {
		return refusePasted(batch)
	}
	known := slices.Concat(batch.Corrected, batch.Duplicate)
	if len(known) == 0 {
		return nil
	}
	err = s.MarkTests(ctx, viewer, at, inDraft(known[0].SameAs), marks)
	if refusal.Is(err, refusal.NotFound) {
		return refusal.New(refusal.Invalid, "the hidden test %s has this input already; choose another",
			"隐藏测试 %s 已有这个输入；请换一个", known[0].SameAs).At("input")
	}
	return err
}

func inDraft(test string) authoring.Chosen {
	return authoring.Chosen{List: authoring.InDraft, Names: []string{test}}
}

// splitList takes the commas of both languages.
func splitList(text string) []string {
	var items []string
	for _, item := range strings.FieldsFunc(text, func(r rune) bool { return slices.Contains([]rune(",，、"), r) }) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

// blame points a refusal at one of the form's fields, with words that say which part it is about.
func blame(err error, field string, part phrase.Text) error {
	refused, ok := refusal.As(err)
	if !ok || refused.Field == "version" {
		return err
	}
	return refusal.New(refused.Kind, "%s: %s", "%s：%s", part, refused.Text).At(field)
}
