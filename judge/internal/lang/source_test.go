package lang_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge/internal/lang"
)

var cLike = lang.NewSyntax(lang.SlashComments, lang.DoubleQuoted, lang.OneCharacter)

func TestCodeKeepsEveryByteInItsPlace(t *testing.T) {
	const source = "a(\"/*\\\"\", '\"'); // 对\nb /* {\n} */ {c} 1'000"
	if got, want := cLike.Code(source), "a(      ,    );       \nb     \n     {c} 1'000"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := lang.TopLevel("a {b {c}\n} d"); got != "a {     \n} d" {
		t.Errorf("the top level is %q", got)
	}
}

func TestAPatternThatFailsLateIsGivenUp(t *testing.T) {
	syntax := lang.NewSyntax(`<[^>]*>`, lang.OneCharacter)
	code := syntax.Code(strings.Repeat("< 'a' ", 1000))
	if blanked := 1000 - strings.Count(code, "a"); blanked < 1 || blanked > 20 {
		t.Errorf("%d literals were found, each after reading to the end", blanked)
	}
}
