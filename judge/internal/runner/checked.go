package runner

import (
	"context"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Supports reports whether this host can use an instrument with the language.
func (l *Language) Supports(instrument lang.Instrument) bool {
	return l.installation() != nil && l.require(instrument) == nil
}

// Inspector reads what a program made with lang.Checked tells of one of its files. It is nil for any other program.
func (p *Program) Inspector(file, source string, signature value.Signature) lang.Inspector {
	if p.variant.Inspector == nil || !p.Compiled {
		return nil
	}
	return p.variant.Inspector(lang.CheckedBuild{File: file, Source: source, Signature: signature, Log: p.Log.En})
}

// Setenv starts the program anew with one setting, or none, beside the language's own.
func (s *Session) Setenv(setting string) {
	s.Close()
	s.launch = s.program.launch(s.memoryBytes)
	if setting != "" {
		s.launch.Env = append(slices.Clip(s.launch.Env), setting)
	}
}

// TestChecks returns an error unless the checked build finds a plain fault.
func (l *Language) TestChecks(ctx context.Context) error {
	main, source := lang.StarterSolution+l.Extension, l.installation().Variant(lang.Checked).Faulty
	program, ended, err := l.tryWhole(ctx, lang.Checked, source, "")
	if err != nil {
		return err
	}
	seen := program.Inspector(main, source, value.Signature{}).Inspect(ended.Observed)
	if len(seen) > 0 && seen[0].Definite {
		return nil
	}
	firstLine, _, _ := strings.Cut(strings.TrimSpace(ended.Prints), "\n")
	return phrase.Join(" ", phrase.New("the self-test's fault was missed", "未能发现自检程序中的错误"), phrase.Verbatim(firstLine))
}
