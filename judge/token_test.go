package judge

import (
	"strings"
	"testing"
)

func TestTokensLeaveOutCommentsLiteralsAndImports(t *testing.T) {
	cases := map[string]struct{ source, want string }{
		"python":     {"\uFEFFfrom a import (b,\r c)\rimport os\rfor 数 in f('#'): # x\r\n  \"\"\"if\"\"\"\n  yield 1e9", "for <数> in <f> ( ) : yield 1e9"},
		"cpp":        {"#include <vector>\nusing namespace std;\nint n = 1'000 >> R\"(//)\"[0]; /* x */", "int <n> = 1 ' 000 > > [ 0 ]"},
		"java":       {"import java.util.*;\nclass A { char func = '\"'; } // x", "class <A> char <func> ="},
		"javascript": {"import {a} from 'b';\nconst $x = `//` + int;", "const <$x> = + <int>"},
		"go":         {"package main\nimport (\n\"os\"\n)\nimport \"io\"\nfunc class() { _ = `/*` }", "func <class> ( ) <_> ="},
		"c":          {"# include \"a.h\"\nlong new = 0x1F;", "long <new> = 0x1F"},
		"rust":       {"use std::{io, cmp::*};\nfn f<'a>() { /* /* x */ y */ }", "fn <f> < ' <a> > ( )"},
	}
	for language, c := range cases {
		text, tokens := Tokenize(Solution{Language: language, Source: c.source})
		var words []string
		for _, token := range tokens {
			word := text[token.Start:token.End]
			if token.IsName {
				word = "<" + word + ">"
			}
			words = append(words, word)
		}
		if got := strings.Join(words, " "); got != c.want {
			t.Errorf("%s gives %q, want %q", language, got, c.want)
		}
	}
}
