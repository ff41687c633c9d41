package authoring

import (
	"cmp"
	"context"
	"fmt"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// DraftStarter is Starter for a draft as it is stored.
func (s *Service) DraftStarter(ctx context.Context, viewer access.Viewer, slug string, role Role, language string) (string, error) {
	row, err := s.openDraft(ctx, viewer, slug)
	if _, unknown := role.title(); err != nil || unknown != nil {
		return "", cmp.Or(err, unknown)
	}
	declared, _, err := DeclarationOf(&row.Content.Package).Read()
	if err != nil {
		return "", err
	}
	return Starter(language, role, declared)
}

// Starter returns the code that a program of a problem starts from. Of the problem it needs only the signature and the bounds.
func Starter(language string, role Role, p *problem.Problem) (string, error) {
	if role == Reference {
		if unfit := judge.Unfit(language, p); !unfit.IsZero() {
			return "", refusal.New(refusal.Invalid, "%s", "%s", unfit).At("language")
		}
		stub, _ := judge.Stub(language, p)
		return requireStarter(stub, language)
	}
	source, err := judge.Starter(language, string(role), p)
	if err != nil {
		return "", fmt.Errorf("fitting the template of a %s: %w", role, err)
	}
	return requireStarter(source, language)
}

func requireStarter(source, language string) (string, error) {
	if source == "" {
		return "", refusal.New(refusal.Invalid, "there is no template of this program in the language %q", "语言 %q 没有此程序的模板",
			value.Abbreviate(language)).At("language")
	}
	return source, nil
}
