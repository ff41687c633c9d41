package finding

import (
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
)

func TestAKnownMistakeHasALabelWhetherOrNotItWasFiled(t *testing.T) {
	explanation := phrase.New("Starts the best at 0.", "最大和初始化为 0。")
	for want, found := range map[string]Finding{
		explanation.En:               {Kind: KnownMistake, Cause: "prompt", Message: explanation},
		"Rows that are all one list": {Kind: KnownMistake, Cause: "shared-rows"},
		"Numbers sorted as text":     {Kind: KnownMistake, Cause: "sorted-as-text", Line: 3, Message: explanation},
	} {
		if got := found.Label().En; got != want {
			t.Errorf("%+v has the label %q, want %q", found, got, want)
		}
	}
}
