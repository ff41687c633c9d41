package constraint

import (
	"regexp"
	"strings"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

const maxLineBytes = 500

// constraint is one line, or one of several chains of comparisons on a line.
type constraint struct {
	line    int
	written string
	// text is tidied, and without the method that it may be limited to.
	text string
	// scopes are those that it speaks of.
	scopes []int
	// chain is nil for a sentence.
	chain *chain
	// summed says that the chain bounds the sum of all that it names, and not only each.
	summed bool
}

func constraintFault(line int, written string, err error) error {
	return phrase.New("constraints, line %d (%s): %s", "数据范围第 %d 行（%s）：%s", line, value.Abbreviate(written), phrase.Of(err))
}

// read goes over the lines twice, since an alias may be used above the line that defines it.
func (m *model) read(text string) error {
	var constraints []constraint
	for i, written := range charset.Lines(text) {
		written = strings.TrimSpace(written)
		parsed, err := m.parseLine(constraint{line: i + 1, written: written})
		if err != nil {
			return constraintFault(i+1, written, err)
		}
		constraints = append(constraints, parsed...)
	}
	for _, c := range constraints {
		if c.chain != nil {
			m.defineAliases(c.chain)
		}
	}
	for _, c := range constraints {
		apply := m.applySentence
		if c.chain != nil {
			apply = m.applyChain
		}
		if err := apply(c); err != nil {
			return constraintFault(c.line, c.written, err)
		}
	}
	if line, err := m.checkLinks(); err != nil {
		return constraintFault(line, strings.TrimSpace(charset.Lines(text)[line-1]), err)
	}
	return nil
}

var (
	heading     = regexp.MustCompile(`(?i)^(?:#|//|$)|^(?:constraints?|notes?|提示|数据范围|限制|约束条件?|说明)\s*:?$`)
	methodLabel = regexp.MustCompile(`^(?:In )?(\w+)\s*中?:\s*`)
	quoted      = regexp.MustCompile(`'[^']+'|"[^"]+"`)
)

func (m *model) parseLine(c constraint) ([]constraint, error) {
	if len(c.written) > maxLineBytes {
		return nil, phrase.New("the line is longer than %d bytes; write one constraint on each line", "这一行超过了 %d 字节；请每行写一条", maxLineBytes)
	}
	if c.text = tidy(c.written); heading.MatchString(c.text) {
		return nil, nil
	}
	for scope := range m.scopes {
		c.scopes = append(c.scopes, scope)
	}
	if label := methodLabel.FindStringSubmatch(c.text); label != nil {
		if method := m.signature.MethodIndex(label[1]); method >= 0 || label[1] == m.signature.Name {
			c.text, c.scopes = c.text[len(label[0]):], []int{method + 1}
		}
	}
	c.text, c.summed = withoutSum(m.asComparison(c.text))
	if !strings.ContainsAny(quoted.ReplaceAllString(c.text, ""), "<>=") {
		return []constraint{c}, nil
	}
	chains, err := m.parseChains(c.text)
	constraints := make([]constraint, len(chains))
	for i := range chains {
		c.chain = &chains[i]
		constraints[i] = c
	}
	return constraints, err
}

var (
	bullet       = regexp.MustCompile(`^(?:[-*+]\s+|[•·◦▪●]\s*|\d{1,2}(?:[.)]\s+|、\s*))`)
	codeMark     = regexp.MustCompile("`([^\\w`'\"])`")
	codeSpan     = regexp.MustCompile("`[^`]*`")
	mathSpan     = regexp.MustCompile(`\$([^$']+)\$`)
	starPower    = regexp.MustCompile(`(\d)\s*\*\*\s*(\d)`)
	bracedPower  = regexp.MustCompile(`\^\{([^}]*)\}|<sup>(.*?)</sup>`)
	superscripts = regexp.MustCompile(`[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	fullStop     = regexp.MustCompile(`([^\s])\.$|\s*[。;]$`)
)

// tidy undoes what Markdown, TeX, web pages and input methods do to a line.
func tidy(line string) string {
	line = bullet.ReplaceAllString(strings.TrimSpace(charset.HalfWidth(line)), "")
	line = fullStop.ReplaceAllString(line, "$1")
	line = codeSpan.ReplaceAllStringFunc(line, func(code string) string { return strings.Trim(codeMark.ReplaceAllString(code, "'$1'"), "`") })
	line = mathSpan.ReplaceAllString(line, "$1")
	line = starPower.ReplaceAllString(line, "$1^$2")
	line = bracedPower.ReplaceAllString(line, "^($1$2)")
	line = superscripts.ReplaceAllString(line, "^$0")
	return strings.Join(strings.Fields(strings.NewReplacer(
		"⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
		"≤", "<=", "⩽", "<=", "≦", "<=", "≥", ">=", "⩾", ">=", "≧", ">=", "≠", "!=", "&lt;", "<", "&gt;", ">",
		`\leq`, "<=", `\le`, "<=", `\geq`, ">=", `\ge`, ">=", `\lt`, "<", `\gt`, ">", `\times`, "*", `\cdot`, "*",
		"×", "*", "·", "*", "⋅", "*", "∗", "*", "−", "-", "–", "-", "、", ",", "‘", "'", "’", "'", "“", `"`, "”", `"`,
		"**", "", "<code>", "", "</code>", "",
	).Replace(line)), " ")
}

const amount = `(\d[\d\s*^e,()]*?)`

var (
	inRange = regexp.MustCompile(`(?i)^(.+?)\s*(?:(?:\b(?:is|are|will be) )?\b(?:in|within)(?: the)?(?: range)?|∈|的?(?:取值)?(?:在?范围[是为在]?|在))\s*` +
		`\[([^,\]]+),([^\]]+)\]\s*(?:范围)?(?:内|之间)?$`)
	between   = regexp.MustCompile(`(?i)^(.+?)\s*(?:\b(?:is|are) between (.+) and (.+)|在(.+)到(.+)之间)$`)
	atMost    = regexp.MustCompile(`(?i)^(.+?)\s*(?:\b(?:is at most|(?:does|will) not exceed)|不超过|最多为)\s*` + amount + `$`)
	isCalled  = regexp.MustCompile(`(?i)^(.+?)\s*(?:\bis (?:exactly )?|恰好为|为|是)\s*(\w+)$`)
	callLimit = regexp.MustCompile(`(?i)^at most ` + amount + ` calls\b|(?:最多|至多|不超过)(?:会?被?调用|执行|进行)?\s*` + amount + `\s*次`)
	nodeCount = regexp.MustCompile(`(?i)^(?:the )?number of (?:the )?nodes\b|[节结]点的?(?:总|个)?数[目量]?$`)
	callCount = regexp.MustCompile(`(?i)^(?:the )?number of calls\b|调用的?次数$`)
	lengthOf  = regexp.MustCompile(`(?i)^(?:the )?length of (\S+)$|^(\S+?)\s*的?长度$`)
	word      = regexp.MustCompile(`[A-Za-z]\w*(?:\[\w\])*`)
)

// asComparison rewrites the sentences that only give a range, and leaves any other line as it is.
func (m *model) asComparison(text string) string {
	if match := callLimit.FindStringSubmatch(text); match != nil {
		return "calls <= " + match[1] + match[2]
	}
	if match := inRange.FindStringSubmatch(text); match != nil {
		return match[2] + " <= " + m.subject(match[1]) + " <= " + match[3]
	}
	if match := between.FindStringSubmatch(text); match != nil {
		return match[2] + match[4] + " <= " + m.subject(match[1]) + " <= " + match[3] + match[5]
	}
	if match := atMost.FindStringSubmatch(text); match != nil {
		return m.subject(match[1]) + " <= " + match[2]
	}
	if match := isCalled.FindStringSubmatch(text); match != nil && m.subject(match[1]) != match[1] {
		return match[2] + " == " + m.subject(match[1])
	}
	return text
}

// subject turns words such as "the number of nodes in root" into a term.
func (m *model) subject(words string) string {
	if match := lengthOf.FindStringSubmatch(words); match != nil {
		return match[1] + match[2] + ".length"
	}
	if callCount.MatchString(words) {
		return "calls"
	}
	if !nodeCount.MatchString(words) {
		return words
	}
	var named []string
	for _, name := range word.FindAllString(words, -1) {
		for _, n := range m.shapes {
			if n.Name == name && n.hasNodes() {
				named = append(named, name+".length")
				break
			}
		}
	}
	if named == nil {
		return "Node.count"
	}
	return strings.Join(named, ", ")
}
