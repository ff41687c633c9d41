package tex

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/pack/internal/markup"
)

// table reads "key=value" words.
func table(words string) map[string]string {
	entries := map[string]string{}
	for word := range strings.FieldsSeq(words) {
		i := strings.LastIndex(word, "=")
		entries[word[:i]] = word[i+1:]
	}
	return entries
}

var (
	symbols = table(`%=% $=$ &=& #=# _=_ {={ }=} ldots=… dots=… textellipsis=… textbackslash=\ textasciitilde=~ textasciicircum=^
		textunderscore=_ textbar=| textless=< textgreater=> textendash=– textemdash=— textquotesingle=' textquotedbl=" lq=‘ rq=’
		textquoteleft=‘ textquoteright=’ textquotedblleft=“ textquotedblright=” guillemotleft=« guillemotright=» textdegree=° degree=°
		textdollar=$ euro=€ texteuro=€ EUR=€ pounds=£ copyright=© textcopyright=© textregistered=® texttrademark=™ textbullet=•
		texttimes=× textvisiblespace=␣ S=§ P=¶ dag=† ss=ß o=ø O=Ø l=ł L=Ł aa=å AA=Å ae=æ AE=Æ oe=œ OE=Œ i=i j=j th=þ TH=Þ dh=ð DH=Ð
		LaTeX=LaTeX TeX=TeX slash=/`)
	accents = table("'=\u0301 `=\u0300 ^=\u0302 \"=\u0308 ~=\u0303 ==\u0304 .=\u0307 u=\u0306 v=\u030c H=\u030b c=\u0327 k=\u0328 r=\u030a")
	// styles take an argument, and declarations last to the end of their group.
	styles = table(`emph=em textit=em textsl=em textbf=strong texttt=code t=code path=code underline=u uline=u sout=del
		textsuperscript=sup textsubscript=sub`)
	declarations = table("em=em it=em itshape=em sl=em slshape=em bf=strong bfseries=strong tt=code ttfamily=code")
	// dropped commands leave nothing, and have this many arguments.
	dropped = table(`-=0 /=0 @=0 !=0 noindent=0 indent=0 centering=0 raggedright=0 raggedleft=0 newpage=0 clearpage=0 pagebreak=0
		nopagebreak=0 vfill=0 relax=0 protect=0 xspace=0 maketitle=0 tiny=0 scriptsize=0 footnotesize=0 small=0 normalsize=0 large=0
		Large=0 LARGE=0 huge=0 Huge=0 rm=0 sf=0 sc=0 normalfont=0 rmfamily=0 sffamily=0 scshape=0 upshape=0 hline=0 toprule=0 midrule=0
		bottomrule=0 nextsample=0 remainingsamples=0 sloppy=0 allowbreak=0 nobreak=0 makeatletter=0 makeatother=0 displaystyle=0
		problemyamlname=0 Example=0 Examples=0 cline=1 cmidrule=1 label=1 vspace=1 phantom=1 hphantom=1 vphantom=1 color=1 usepackage=1 documentclass=1
		pagestyle=1 thispagestyle=1 graphicspath=1 usetikzlibrary=1 tikzset=1 lstset=1 captionsetup=1 rowcolor=1 cellcolor=1 index=1
		hyphenation=1 enlargethispage=1 selectlanguage=1 problemauthor=1 setlength=2 addtolength=2 setcounter=2 rule=2 exmp=2
		exmpfile=2 definecolor=3 newenvironment=3 renewenvironment=3`)
	// wrappers leave their last argument, and drop this many before it.
	wrappers = table(`text=0 textrm=0 textsf=0 textsc=0 textup=0 textmd=0 textnormal=0 mbox=0 hbox=0 fbox=0 makebox=0 framebox=0
		centerline=0 num=0 numprint=0 subfloat=0 textcolor=1 colorbox=1 parbox=1 scalebox=1 raisebox=1 rotatebox=1 foreignlanguage=1
		resizebox=2 multicolumn=2 multirow=2`)
	headings = table("section=## subsection=### subsubsection=#### paragraph=####")
	// sections are the headings that olymp.sty makes commands of.
	sections = table(`InputFile=Input OutputFile=Output Note=Note Notes=Notes Interaction=Interaction Scoring=Scoring
		Explanation=Explanation Explanations=Explanations Constraints=Constraints`)

	dimension = regexp.MustCompile(`^\s*=?\s*-?[\d.]+\s*(pt|cm|mm|em|ex|in)`)
	webLink   = regexp.MustCompile(`^(?i:https?|mailto):[^\s<>]+$`)
)

func (c *converter) command(w *writer, s *scanner, name string) {
	if body, ok := c.expand(s, name); ok {
		c.convert(w, body)
	} else if !c.define(s, name) && !c.tabled(w, s, name) && !c.spacing(w, s, name) && !c.special(w, s, name) {
		// Its arguments follow as ordinary groups.
		c.unknown[`\`+name] = true
		if strings.HasPrefix(s.rest, "[") {
			s.optional()
		}
	}
}

func (c *converter) tabled(w *writer, s *scanner, name string) bool {
	switch {
	case symbols[name] != "":
		w.text(symbols[name])
	case accents[name] != "":
		if letter := c.literal(s.argument()); letter != "" {
			w.text(letter + accents[name])
		} else {
			w.text(name)
		}
	case styles[name] != "":
		c.style(w, s.argument(), styles[name])
	case declarations[name] != "" && strings.HasPrefix(s.rest, "{") && !strings.HasPrefix(s.rest, "{}"):
		// Strictly \bf{a} lasts to the end of the group, but its author meant only a.
		c.style(w, s.argument(), declarations[name])
	case declarations[name] != "":
		s.skipSpace()
		c.style(w, s.next(len(s.rest)), declarations[name])
	case dropped[name] != "":
		if s.discard(int(dropped[name][0] - '0')); dropped[name] == "0" && isLetter(name[0]) && name != "xspace" {
			s.skipSpace()
		}
	case wrappers[name] != "":
		s.discard(int(wrappers[name][0] - '0'))
		s.optional()
		s.optional()
		c.convert(w, s.argument())
	case headings[name] != "":
		s.take("*")
		s.optional()
		w.block(headings[name] + " " + c.line(s.argument()))
	case sections[name] != "":
		w.block("## " + sections[name])
	default:
		return false
	}
	return true
}

func (c *converter) spacing(w *writer, s *scanner, name string) bool {
	switch name {
	case `\`, "newline", "linebreak":
		s.take("*")
		if strings.HasPrefix(s.rest, "[") {
			s.optional()
		}
		w.lineBreak()
	case "par", "smallskip", "medskip", "bigskip", "item":
		w.paragraph()
	case ",":
		w.text("\u202f")
	case "hspace":
		s.discard(1)
		w.space()
	case "vskip", "hskip", "kern", "parindent", "parskip", "itemsep", "tabcolsep":
		s.next(len(dimension.FindString(s.rest)))
	case "", " ", "\n", "\t", ";", ":", "quad", "qquad", "hfill", "enspace", "space":
		w.space()
	default:
		return false
	}
	return true
}

func (c *converter) special(w *writer, s *scanner, name string) bool {
	switch name {
	case "begin":
		c.environment(w, s, s.argument())
	case "end":
		s.argument()
	case "(":
		c.maths(w, s.until(`\)`), false)
	case "[":
		c.maths(w, s.until(`\]`), true)
	case "ensuremath":
		c.maths(w, s.argument(), false)
	case "problemname", "title":
		c.title = c.literal(s.argument())
	case "verb", "lstinline":
		s.take("*")
		w.raw(markup.Code(s.verbatim(strings.Replace(s.nextRune(), "{", "}", 1))))
	case "char", "symbol":
		digits := s.run("0123456789")
		if digits == "" {
			digits = s.argument()
		}
		if code, err := strconv.ParseInt(digits, 10, 32); err == nil && unicode.IsPrint(rune(code)) {
			w.text(string(rune(code)))
		} else if digits == "`" {
			s.take(`\`)
			w.text(s.nextRune())
		}
	case "url", "href":
		target := strings.ReplaceAll(s.argument(), `\`, "")
		label := markup.Escape(target)
		if name == "href" {
			label = c.line(s.argument())
		}
		if webLink.MatchString(target) && !w.plain {
			label = "[" + label + "](<" + target + ">)"
		}
		w.raw(label)
	case "SI", "qty":
		s.optional()
		c.convert(w, s.argument()+`\,`+spellUnit(s.argument()))
	case "si", "unit":
		s.optional()
		c.convert(w, spellUnit(s.argument()))
	case "enquote":
		c.convert(w, "“"+s.argument()+"”")
	case "footnote":
		w.space()
		c.convert(w, "("+s.argument()+")")
	case "ref", "eqref", "autoref", "cref", "Cref":
		c.reference(w, s.argument(), name)
	case "includegraphics":
		s.take("*")
		s.optional()
		w.raw(c.Image(strings.Trim(s.argument(), `{}" `)))
	case "illustration":
		s.discard(1)
		w.block(c.Image(strings.TrimSpace(s.argument())))
		c.caption(w, s.argument())
	case "caption", "subcaption", "captionof":
		if s.take("*"); name == "captionof" {
			s.argument()
		}
		s.optional()
		c.caption(w, c.numbered(name)+s.argument())
	case "epigraph":
		w.block(indent(c.render(s.argument()+"\n\n"+s.argument()), "> ", "> "))
	case "input", "include":
		c.convert(w, stripComments(c.Input(strings.TrimSpace(s.argument()))))
	case "verbatiminput", "lstinputlisting":
		s.optional()
		if code := c.Input(strings.TrimSpace(s.argument())); c.enter(code) {
			w.block(markup.Fence(code))
			c.leave()
		}
	case "iffalse":
		s.verbatim(`\fi`)
	default:
		return false
	}
	return true
}

func (c *converter) caption(w *writer, source string) {
	w.paragraph()
	c.style(w, source, "em")
	w.paragraph()
}

func (c *converter) style(w *writer, source, tag string) {
	inner := &writer{plain: w.plain, typewriter: w.typewriter || tag == "code", midLine: true}
	asCode := tag == "code" && !strings.ContainsAny(strings.ReplaceAll(source, `\$`, ""), "$") && !strings.Contains(source, `\\`)
	inner.plain = inner.plain || asCode
	c.convert(inner, source)
	w.span(inner, func(content string) string {
		last, _ := utf8.DecodeLastRuneInString(content)
		stars := map[string]string{"em": "*", "strong": "**"}[tag]
		switch {
		case w.plain:
			return content
		case asCode:
			return markup.Code(strings.ReplaceAll(content, "\n", " "))
		case strings.Contains(content, "\n\n"):
			return content
		case stars != "" && isWordy(firstRune(content)) && isWordy(last):
			// Next to punctuation, stars may be taken literally.
			return stars + content + stars
		}
		return "<" + tag + ">" + content + "</" + tag + ">"
	})
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
