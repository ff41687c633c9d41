package judge

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/internal/runner"
)

func TestTheSelfTestOfACheckedBuildGivesAdviceOnlyIfItsFaultIsMissed(t *testing.T) {
	t.Parallel()
	for _, isBlind := range []bool{false, true} {
		j := judgeWithChecks(t, func(variant *lang.Variant) {
			if isBlind {
				variant.Faulty = "int main(void) { return 0; }"
			}
		})
		j.testChecks(t.Context(), j.languages[0])
		remedy := j.Languages(t.Context())[0].Remedy.En
		if strings.Contains(remedy, "AddressSanitizer") != isBlind {
			t.Errorf("blind: %v, and the advice is %q", isBlind, remedy)
		}
	}
}

// judgeWithChecks has only C, with a change to its checked build.
func judgeWithChecks(t *testing.T, change func(*lang.Variant)) *Judge {
	j, err := New(Config{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(j.Close)
	language, _ := registry.Find("c")
	locate := language.Locate
	language.Locate = func(ctx context.Context) (*lang.Toolchain, error) {
		toolchain, err := locate(ctx)
		if err != nil {
			return nil, err
		}
		variant := toolchain.Variants[lang.Checked]
		change(&variant)
		toolchain.Instrument(lang.Checked, variant)
		return toolchain, nil
	}
	j.languages = []*runner.Language{j.runner.Language(language)}
	if j.HasChecks("c") {
		return j
	}
	// This is judgetest.Skip, which a test inside the package cannot import.
	if os.Getenv("CI") == "true" {
		t.Fatal("this host has no checked build of C")
	}
	t.Skip("this host has no checked build of C")
	return nil
}
