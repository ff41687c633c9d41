package tex

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

var around = Surroundings{
	Image: func(name string) string { return "![](" + name + ")" },
	Input: func(name string) string {
		return map[string]string{"part": "included % not this", "loop": `\input{loop}`}[name]
	},
}

var examples = [][2]string{
	{"One\nline. % aside\nSame 5\\%.\n\nNext % aside\n\nLast", "One line. Same 5%.\n\nNext\n\nLast"},
	{"``Hi''---it's 1--2\\ldots{} G\\\"odel, \\v{S}, na\\\"{\\i}ve", "“Hi”—it's 1–2… Gödel, Š, naïve"},
	{`\emph{a} \textbf{b }c {\bf d} \texttt{x\_y--} \textbf{(e)} \verb|%_|`, "*a* **b** c **d** `x_y--` <strong>(e)</strong> `%_`"},
	{`a_b * <img src=x> \$5 [x]`, `a\_b \* &lt;img src=x&gt; \$5 \[x\]`},
	{"1. no list\\\\- nor this", "1\\. no list<br>\n\\- nor this"},
	{"$1 \\le n\n\\le 10^9$ \\(a<b\\) \\[x\\] $\\text{if $y$}$", "$1 \\le n \\le 10^9$ $a< b$\n\n$$x$$\n\n$\\text{if \\(y\\)}$"},
	{`\begin{align*} a &= 1 \\ b &= 2 \end{align*}`, `$$\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}$$`},
	{`\section*{Input}\begin{Output}x\end{Output}`, "## Input\n\n## Output\n\nx"},
	{`\begin{enumerate}[a)]\item a\begin{itemize}\item b \item[k] c\end{itemize}\item d\end{enumerate}`, "1. a\n\n   - b\n   - **k** c\n2. d"},
	{`\begin{tabular}{|l|c|}\hline A & B\\\hline $|x|$ & \texttt{|}\\ \multicolumn{2}{c}{z}\\\hline\end{tabular}`,
		"| A | B |\n| --- | --- |\n| $\\vert{}x\\vert{}$ | `\\|` |\n| z |  |"},
	{"\\begin{verbatim}\n % {\n\n\\x\n\\end{verbatim}", "```\n % {\n\n\\x\n```"},
	{`See Figure~\ref{f}.\begin{figure}[h]\centering\includegraphics[width=3cm]{a.png}\caption{A map}\label{f}\end{figure}`,
		"See Figure\u00a01.\n\n![](a.png)\n\n*Figure 1: A map*"},
	{`\newcommand{\top}{10^5}\newcommand\pair[2][x]{(#1,#2)}\def\who{Ann}\who{} has $n\le\top$, \pair{y}, \pair[a]{b}`, `Ann has $n\le{10^5}$, (x,y), (a,b)`},
	{`\input{part} \href{https://example.org/a}{site} \href{javascript:x()}{no}`, "included [site](<https://example.org/a>) no"},
	{`\SI{90}{\kilo\metre\per\hour}, \qty[x]{2}{\square\centi\metre}, in \si{\gram}, \SI{5}{\percent}`, "90\u202fkm/h, 2\u202fcm², in g, 5\u202f%"},
	{`$v \le \SI{3}{\metre\per\second} + \num{100}$`, `$v \le {3}\,\text{m/s} + {100}$`},
	{"\\bf{a} b \\it{c}\n\nd {\\bf{}e}", "**a** b *c*\n\nd **e**"},
	{`\texttt{add $x$ $y_1$}`, `<code>add $x$ $y_1$</code>`},
	{`\begin{quote}Said\end{quote}`, "> Said"},
}

func TestConvert(t *testing.T) {
	for _, example := range examples {
		if got, err := Convert(example[0], around); err != nil || got.Markdown != example[1] || len(got.Unknown) > 0 {
			t.Errorf("%s\ngot  %q %v %v\nwant %q", example[0], got.Markdown, got.Unknown, err, example[1])
		}
	}
}

func TestTitleAndUnknownCommands(t *testing.T) {
	got, _ := Convert(`\problemname{A \& $B$}\shout{kept}\begin{tikzpicture}\draw;\end{tikzpicture}`, around)
	if got.Title != "A & B" || !strings.HasPrefix(got.Markdown, "kept") || !slices.Equal(got.Unknown, []string{`\shout`, "tikzpicture"}) {
		t.Errorf("got %+v", got)
	}
}

func TestRunawaysEnd(t *testing.T) {
	indented := strings.Repeat(`\begin{quote}`, 40) + strings.Repeat("a\n\n", 30_000)
	for _, source := range []string{`\def\a{\a\a}\a`, `\def\a#1{\a{#1#1}}$\a x$`, `\input{loop}`, strings.Repeat("{", 100_000), indented} {
		if _, err := Convert(source, around); !errors.Is(err, errRunaway) {
			t.Errorf("%.30s: %v", source, err)
		}
	}
}

func FuzzConvert(f *testing.F) {
	for _, example := range examples {
		f.Add(example[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		if got, _ := Convert(source, around); utf8.ValidString(source) && !utf8.ValidString(got.Markdown) {
			t.Errorf("a character was cut in two: %q", got.Markdown)
		}
	})
}
