package judge

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/gen"
	"github.com/duipai-oj/duipai/judge/internal/loader"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// MaxBatch is the most inputs that one Batch makes.
const MaxBatch = 200

// VettedTest is a test with its answer filled in, or else why it cannot be one.
type VettedTest struct {
	pack.Test
	Fault phrase.Text `json:"fault,omitzero"`
}

// Vet validates tests for a problem, and has the reference
// answer those that have no answer; where there is a reference, the checker must
// accept a given answer. The files of a function or a class are stored again in
// canonical notation, so equal inputs have equal hashes. A program of the problem
// that does not compile is no test's fault, but an *InputError.
func (j *Judge) Vet(ctx context.Context, p *problem.Problem, files *blob.Store, tests []pack.Test) ([]VettedTest, error) {
	p = j.programs.Guard(p)
	vetted := make([]VettedTest, len(tests))
	for i, test := range tests {
		allowPause(ctx)
		checked, err := vet(ctx, p, files, test)
		if failure, ok := errors.AsType[*loader.Failure](err); ok && failure.Uncompiled {
			return nil, &InputError{Reason: failure.Reason}
		}
		reason, isFault := AdminsReason(err)
		switch {
		case isFault:
			vetted[i] = VettedTest{Test: test, Fault: reason}
		case err != nil:
			return nil, fmt.Errorf("vetting test %s: %w", test.Name, err)
		default:
			vetted[i].Test = checked
		}
	}
	return vetted, nil
}

func vet(ctx context.Context, p *problem.Problem, files *blob.Store, test pack.Test) (pack.Test, error) {
	in, err := p.Signature.ReadInput(value.Text{Path: files.Path(test.Input)})
	if err != nil {
		return test, err
	}
	if err := p.Validate(ctx, in); err != nil || p.Interactor != nil {
		return test, err
	}
	answer, err := vetAnswer(ctx, p, files, in, test.Answer)
	if err != nil {
		return test, err
	}
	if !p.Signature.IsStreams() {
		if test.Input, err = store(files, p.Signature.InputText(in)); err != nil {
			return test, err
		}
	} else if !test.Answer.IsZero() {
		return test, nil
	}
	test.Answer, err = store(files, value.AnswerText(answer))
	return test, err
}

func vetAnswer(ctx context.Context, p *problem.Problem, files *blob.Store, in value.Input, stored blob.Ref) (value.Value, error) {
	if stored.IsZero() {
		return p.Solve(ctx, in)
	}
	given, err := p.Signature.ReadAnswer(in, value.Text{Path: files.Path(stored)})
	if err != nil || p.NoReference {
		return given, err
	}
	reference, err := p.Solve(ctx, in)
	if err != nil {
		return nil, err
	}
	// The given one is put in the expected one's place, as a checker's answer file need not be a valid output.
	ruling, err := p.Check(ctx, in, given, reference)
	if err != nil || ruling.Accepted {
		return given, err
	}
	return nil, phrase.New("the given answer is %s, but the reference's is %s", "给出的答案是 %s，而参考解的答案是 %s", brief(given), brief(reference))
}

func brief(v value.Value) string {
	return value.Abbreviate(strings.TrimSpace(ShownText(v, previewBytes)))
}

func store(files *blob.Store, text value.Text) (blob.Ref, error) {
	content, err := text.Open()
	if err != nil {
		return blob.Ref{}, err
	}
	ref, err := files.Put(content)
	return ref, errors.Join(err, content.Close())
}

// Batch asks one of a problem's generators, which p.Plans names, for Count inputs.
type Batch struct {
	Generator string `json:"generator"`
	Size      int    `json:"size"`
	Count     int    `json:"count"`
	Seed      uint64 `json:"seed,string"`
}

// Generate stores a batch of inputs, and vets them. A fault of the generator is an *InputError.
func (j *Judge) Generate(ctx context.Context, p *problem.Problem, files *blob.Store, batch Batch) ([]VettedTest, error) {
	if batch.Count < 1 || batch.Count > MaxBatch || batch.Size < 1 {
		return nil, &InputError{Reason: phrase.New("a batch has 1 to %d inputs, of size 1 or more", "每批可生成 1 到 %d 个输入，规模至少为 1", MaxBatch)}
	}
	r, tests := gen.New(batch.Seed), make([]pack.Test, batch.Count)
	for i := range tests {
		allowPause(ctx)
		seed := r.Uint64()
		in, err := p.Generate(ctx, batch.Generator, seed, batch.Size)
		if reason, ok := AdminsReason(err); ok {
			return nil, &InputError{Reason: reason}
		}
		if err == nil {
			tests[i].Name = fmt.Sprintf("%s-%d-%06x", batch.Generator, batch.Size, seed>>40)
			tests[i].Input, err = store(files, p.Signature.InputText(in))
		}
		if err != nil {
			return nil, err
		}
	}
	return j.Vet(ctx, p, files, tests)
}
