package diagnose

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/phrase"
)

func TestADiagnosisSaysWhyItFoundNoMore(t *testing.T) {
	lacking := &judge.MissingError{Reason: phrase.Verbatim("install it")}
	for want, c := range map[string]struct {
		step    func(context.Context) error
		allowed time.Duration
	}{
		"ran out":    {context.Cause, 0},
		"install it": {func(context.Context) error { return lacking }, time.Hour},
		"":           {context.Cause, time.Hour},
	} {
		var e examination
		if err := e.take(t.Context(), c.step, c.allowed); err != nil {
			t.Fatal(err)
		}
		if got := e.conclude().Missing.En; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("it says %q, want %q", got, want)
		}
	}
}
