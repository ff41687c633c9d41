package runner

import (
	"context"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/wire"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

func (l *Language) selfTest(ctx context.Context) error {
	if l.WholeOnly() {
		return l.testWhole(ctx, l.SelfTest, "2 40\n", "42")
	}
	if err := l.testFunction(ctx); err != nil {
		return err
	}
	stub, _ := l.Starter(lang.StarterSolution)
	return l.testWhole(ctx, stub, "", "")
}

// testFunction compiles a small solution and checks two of its answers.
func (l *Language) testFunction(ctx context.Context) error {
	integer := value.Of(value.KindInt)
	signature := value.Signature{Function: value.Function{
		Name: "total", Params: []value.Param{{Name: "numbers", Type: value.ArrayOf(integer)}}, Returns: integer,
	}}
	program, err := l.Compile(ctx, signature, l.SelfTest)
	if err != nil {
		return err
	}
	if !program.Compiled {
		return phrase.New("the self-test did not compile: %s", "自检程序无法编译：%s", program.Log)
	}
	session := program.Open(int64(256+l.ExtraMemoryMiB) << 20)
	defer session.Close()
	for n := range int64(2) {
		in := value.Input{Args: []value.Value{[]value.Value{n, int64(40)}}}
		outcome, err := session.Call(ctx, wire.EncodeInput(signature, in), 10*time.Second)
		if err != nil {
			return err
		}
		if outcome.Fault != NoFault {
			return phrase.New("the self-test failed: %s\n%s", "自检失败：%s\n%s", outcome.Message, outcome.Prints)
		}
		if answer, err := wire.DecodeAnswer(signature, in, outcome.Answer); err != nil || answer != n+40 {
			return phrase.New("the self-test gave %v for %d + 40", "自检程序把 %[2]d + 40 算成了 %[1]v", answer, n)
		}
	}
	return nil
}

// tryWhole runs a whole program once. Of its output, only the start is kept.
func (l *Language) tryWhole(
	ctx context.Context, instrument lang.Instrument, source, input string,
) (*Program, Ended, error) {
	sources := lang.OneFile(lang.StarterSolution+l.Extension, source)
	program, err := l.CompileWholeWith(ctx, instrument, sources, CompileTime)
	if err != nil {
		return nil, Ended{}, err
	}
	if !program.Compiled {
		return nil, Ended{}, phrase.New("a whole program did not compile: %s", "完整程序无法编译：%s", program.Log)
	}
	session := program.Open(int64(256+l.ExtraMemoryMiB) << 20)
	defer session.Close()
	ended, err := session.Execute(ctx, Execution{Input: value.Text{Content: input}, CPU: 10 * time.Second})
	if err != nil {
		return nil, Ended{}, err
	}
	output, err := ended.Output.Head(100)
	ended.Output = value.Text{Content: output}
	return program, ended, err
}

// testWhole runs a whole program, and checks its output if an answer is given.
func (l *Language) testWhole(ctx context.Context, source, input, answer string) error {
	_, ended, err := l.tryWhole(ctx, lang.Plain, source, input)
	if err != nil {
		return err
	}
	if ended.Fault != NoFault {
		return phrase.New("a whole program failed: %s\n%s", "完整程序运行失败：%s\n%s", ended.Message, ended.Prints)
	}
	output := ended.Output.Content
	if answer != "" && strings.TrimSpace(output) != answer {
		return phrase.New("the self-test printed %q, and not %s", "自检程序输出了 %q，而不是 %s", output, answer)
	}
	return nil
}
