package markup

import (
	"testing"
)

func TestFromHTML(t *testing.T) {
	for source, want := range map[string]string{
		"<p style='x'>a_b&nbsp;<b>c</b></p>\n    <div>1. d<br/>$x_1$</div>":     "a\\_b\u00a0<b>c</b>\n\n1\\. d<br>$x_1$",
		"<h2>In</h2><pre>1 &lt; 2\n\n  <i>3</i></pre>":                          "### In\n\n```\n1 < 2\n\n  3\n```",
		"<ul><li>$$$n$$$</li></ul>":                                             "<ul>\n\n<li>\n\n$n$\n\n</li>\n\n</ul>",
		`<a href="javascript:x()">a</a><img src=x onerror=y><script>z</script>`: `a<img src="x">`,
		"&lt;script&gt; $&lt;img src=x onerror=y&gt;$":                          "&lt;script&gt; $< img src=x onerror=y>$",
		`<p>\(1<n<m\) and $a<b$</p>`:                                            "$1< n< m$ and $a< b$",
	} {
		if got := FromHTML(source); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", source, got, want)
		}
	}
}

func TestAStatementKeepsItsFormulasPowersAndIndentedProse(t *testing.T) {
	source := "<p>Print $a_i*b_i \\le n$.</p>\n\n\t<p>n is at most 10<sup>9</sup>.</p>"
	if got, want := FromHTML(source), "Print $a_i*b_i \\le n$.\n\nn is at most 10<sup>9</sup>."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSanitise(t *testing.T) {
	for source, want := range map[string]string{
		"a <b onclick=x>b</b> & `<i onclick=x>` 1 < 2": "a <b>b</b> & `<i onclick=x>` 1 < 2",
		"$a<b$ and $c>d$":                "$a< b$ and $c>d$",
		"x\n\n<script>\ny\n</script>\nz": "x\n\n\nz",
		"```\n#include <map>\n```":       "```\n#include <map>\n```",
	} {
		if got := Sanitise(source); got != want {
			t.Errorf("%s\ngot  %q\nwant %q", source, got, want)
		}
	}
}
