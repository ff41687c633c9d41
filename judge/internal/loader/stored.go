package loader

import (
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// maxExampleBytes of a sample are shown in the statement.
const maxExampleBytes = 64 << 10

func (l *loading) text(ref blob.Ref) value.Text {
	if ref.IsZero() {
		return value.Text{}
	}
	if content, found := l.embedded[ref]; found {
		return value.Text{Content: content}
	}
	return value.Text{Path: l.files.Path(ref)}
}

// read returns a small file whole, having checked it.
func (l *loading) read(ref blob.Ref) (string, error) {
	if content, found := l.embedded[ref]; found {
		return content, nil
	}
	content, err := l.files.Read(ref)
	if err != nil {
		return "", err
	}
	return content, checkFile(l.files, ref)
}

// storedFiles are those of a test that are in the store.
func (l *loading) storedFiles(test pack.Test) []blob.Ref {
	return slices.DeleteFunc([]blob.Ref{test.Input, test.Answer}, func(ref blob.Ref) bool {
		return l.text(ref).Path == ""
	})
}

func (l *loading) example(loaded *problem.Problem, test pack.Test) problem.Example {
	for _, ref := range l.storedFiles(test) {
		l.check(checkFile(l.files, ref))
	}
	shown := func(ref blob.Ref) string {
		head, err := l.text(ref).Head(maxExampleBytes)
		l.check(err)
		if loaded.Bounds != nil {
			head = strings.TrimSpace(head)
		}
		return strings.ToValidUTF8(head, "\uFFFD")
	}
	return problem.Example{
		Input: shown(test.Input), Output: shown(test.Answer), Note: test.Note, Interaction: test.Interaction,
	}
}

func (l *loading) tests(o *operations) {
	for _, test := range l.pack.Tests {
		input, answer := l.text(test.Input), l.text(test.Answer)
		o.testFiles = append(o.testFiles, l.storedFiles(test)...)
		if test.Sample {
			o.problem.Examples = append(o.problem.Examples, l.example(o.problem, test))
		}
		if test.Input.IsZero() {
			continue
		}
		if input.Path != "" && (test.CheckerArgs != nil || test.ValidatorArgs != nil) {
			// Subtasks may share an input and differ in arguments, so each test spells the path its own way.
			for taken := true; taken; _, taken = o.special[input.Path] {
				input.Path = "/" + input.Path
			}
			o.special[input.Path] = test
		}
		if input.Path != "" && (test.Points > 0 || test.Sample) {
			o.priced[input.Path] = true
		}
		o.problem.Stored = append(o.problem.Stored, problem.StoredTest{
			Name: test.Name, Input: input, Answer: answer, Sample: test.Sample, Group: test.Group, Points: test.Points,
		})
	}
}

// solutions files the reference too, so that it is held to the limits like any other.
func (l *loading) solutions(loaded *problem.Problem) {
	solutions := l.pack.Solutions
	if r := l.pack.Reference; r != nil && len(r.Files) > 0 && !slices.ContainsFunc(solutions, func(s pack.Solution) bool { return slices.Equal(s.Files, r.Files) }) {
		solutions = append([]pack.Solution{{Name: problem.FiledAccepted + "/reference", Program: *r, Permitted: []string{"AC"}}}, solutions...)
	}
	for _, solution := range solutions {
		sources := l.tool(&solution.Program, solution.Name, solution.Name).sources
		source := sources.Files[sources.Main]
		delete(sources.Files, sources.Main)
		folder := strings.TrimPrefix(path.Dir(solution.Name), ".")
		if slices.Equal(solution.Permitted, []string{"AC"}) && folder == "" {
			folder = problem.FiledAccepted
		}
		loaded.Filed = append(loaded.Filed, problem.Solution{
			Folder: folder, Name: path.Base(solution.Name), Source: source, Files: sources.Files, Language: solution.Language,
			Permitted: solution.Permitted, Required: solution.Required, MinScore: solution.MinScore, MaxScore: solution.MaxScore,
		})
		if r := l.pack.Reference; r != nil && loaded.Reference == nil && slices.Equal(solution.Files, r.Files) {
			loaded.Reference = new(loaded.Filed[len(loaded.Filed)-1])
		}
	}
}

func (l *loading) groups() {
	known := map[string]bool{}
	for _, group := range l.pack.Groups {
		if group.Name == "" || known[group.Name] {
			l.fault("each subtask needs a name of its own, and %q is not one", "每个子任务都需要唯一的名称，而 %q 不是", group.Name)
		}
		for _, need := range group.Needs {
			if !known[need] {
				l.fault("subtask %s needs %s, which does not come before it", "子任务 %s 依赖 %s，但后者不在它之前", group.Name, need)
			}
		}
		known[group.Name] = true
	}
	for _, test := range l.pack.Tests {
		if test.Group != "" && len(known) > 0 && !known[test.Group] {
			l.fault("test %s is in the subtask %s, which does not exist", "测试 %s 属于不存在的子任务 %s", test.Name, test.Group)
		}
	}
}
