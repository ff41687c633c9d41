package authoring

import (
	"github.com/duipai-oj/duipai/judge/declare"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// IsStreams reports whether solutions of a kind are whole programs, which have no signature.
func IsStreams(kind string) bool { return kind == problem.KindStdio || kind == problem.KindInteractive }

// DeclarationOf returns a package's declaration.
func DeclarationOf(p *pack.Package) Declaration {
	return Declaration{p.Kind, p.Signature, p.Constraints, p.InputFile, p.OutputFile}
}

// Read makes as much of a problem as the declaration tells, and says what was assumed.
func (d Declaration) Read() (*problem.Problem, []phrase.Text, error) {
	if IsStreams(d.Kind) {
		return &problem.Problem{Signature: value.Streams()}, nil, nil
	}
	parsed, err := declare.Parse(d.Signature, d.Constraints)
	if err != nil {
		return nil, nil, invalid(d.fieldAtFault(), phrase.Of(err))
	}
	return &problem.Problem{Signature: parsed.Signature, Bounds: parsed}, parsed.Notes, nil
}

// fieldAtFault is for a declaration that cannot be read.
func (d Declaration) fieldAtFault() string {
	if _, err := declare.Parse(d.Signature, ""); err != nil {
		return "signature"
	}
	return "constraints"
}
