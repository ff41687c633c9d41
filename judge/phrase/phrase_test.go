package phrase_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/duipai-oj/duipai/judge/phrase"
)

func TestEachLanguageGetsItsOwnArguments(t *testing.T) {
	text := phrase.New("%s is %d%%", "%s为 %d%%", phrase.New("the share", "比例"), 5)
	if text.In("en") != "the share is 5%" || text.In("zh-CN") != "比例为 5%" {
		t.Errorf("got %#v", text)
	}
	if got := phrase.Of(fmt.Errorf("wrapped: %w", text)); got != text {
		t.Errorf("Of gives %#v", got)
	}
	if got := phrase.Of(errors.New("100%")).In("zh"); got != "100%" {
		t.Errorf("an untranslated error reads %q", got)
	}
}
