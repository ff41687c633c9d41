package value

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// MaxTextBytes is the longest input or answer that is parsed.
const MaxTextBytes = 16 << 20

// MaxInputValues bounds the memory that a parsed input takes, which is many times its text's.
const MaxInputValues = 2_000_000

// ParseInput reads an input: one value for each parameter, separated by line
// breaks or commas. It also takes an example copied whole from a statement,
// with labels, parameter names and the output line. Errors are phrase.Text.
func (s Signature) ParseInput(text string) (Input, error) {
	if s.IsStreams() {
		return Input{Args: []Value{typedText(text)}}, checkText(text)
	}
	p, err := newParser(text, MaxInputValues)
	if err != nil {
		return Input{}, err
	}
	p.heading()
	p.label("input", "输入", "輸入")
	var in Input
	if s.IsClass() {
		in, err = p.calls(s)
	} else {
		in.Args, err = p.arguments(s.Params)
	}
	if err != nil {
		return Input{}, err
	}
	return in, p.finish()
}

// ParseAnswer reads an answer to in. Errors are phrase.Text.
func (s Signature) ParseAnswer(in Input, text string) (Value, error) {
	if s.IsStreams() {
		return typedText(text), checkText(text)
	}
	p, err := newParser(text, MaxTextBytes)
	if err != nil {
		return nil, err
	}
	p.label(outputLabels()...)
	var answer Value
	if s.IsClass() {
		answer, err = p.results(s, in.Calls)
	} else {
		answer, err = p.named("answer", s.Answer())
	}
	if err != nil {
		return nil, err
	}
	return answer, p.finish()
}

func checkText(text string) error {
	if len(text) > MaxTextBytes {
		return phrase.New("the text is longer than the limit of %d MiB", "文本超过了 %d MiB 的上限", MaxTextBytes>>20)
	}
	if !utf8.ValidString(text) {
		return phrase.New("the text is not valid UTF-8; save it as UTF-8 and try again", "文本不是有效的 UTF-8；请另存为 UTF-8 后重试")
	}
	return nil
}

func newParser(text string, most int) (*parser, error) {
	if err := checkText(text); err != nil {
		return nil, err
	}
	p := &parser{scanner: scanner{text: withoutFence(text)}, room: most, most: most}
	if p.peek() == endOfText {
		return nil, phrase.New("the text is empty", "内容为空")
	}
	return p, nil
}

// withoutFence removes the lines of a Markdown code fence around the whole text.
func withoutFence(text string) string {
	opened, isOpened := strings.CutPrefix(strings.TrimSpace(text), "```")
	fenced, isClosed := strings.CutSuffix(opened, "```")
	if _, inner, found := strings.Cut(fenced, "\n"); isOpened && isClosed && found {
		return inner
	}
	return text
}

func outputLabels() []string {
	return []string{"output", "expected", "输出", "輸出", "返回值", "预期结果"}
}

// label consumes one of the words, with its colon and Markdown's stars if it has them.
func (p *parser) label(words ...string) bool {
	start := p.at
	p.run(func(r rune) bool { return r == '*' })
	if !slices.Contains(words, strings.ToLower(p.name())) || p.peek() == '=' {
		p.at = start
		return false
	}
	p.run(func(r rune) bool { return r == '*' || r == ':' })
	return true
}

// heading consumes a line such as "Example 2:".
func (p *parser) heading() {
	start := p.at
	word := strings.ToLower(p.name())
	bare := strings.TrimRight(word, "0123456789")
	if (bare != "example" && bare != "示例") || p.peek() == '=' {
		p.at = start
		return
	}
	if bare == word {
		p.run(func(r rune) bool { return r >= '0' && r <= '9' })
	}
	p.take(':')
}

// finish allows only an example's output or explanation after the last value.
func (p *parser) finish() error {
	_ = p.take(',') || p.take(';') || p.take('.') || p.take('。')
	// 复制 is the label of Nowcoder's copy button, which comes along with a selection.
	if p.peek() == endOfText || p.label(append(outputLabels(), "explanation", "解释", "说明", "复制")...) {
		return nil
	}
	return phrase.New("nothing should follow %s, but found %s", "%s 之后不应再有内容，实际却有 %s", p.root, p.upcoming())
}

func (p *parser) arguments(params []Param) ([]Value, error) {
	args := make([]Value, len(params))
	for range params {
		// Unnamed values fill the first parameter still missing.
		i := slices.IndexFunc(args, func(arg Value) bool { return arg == nil })
		if name := p.assignment(); name != "" {
			i = slices.IndexFunc(params, func(param Param) bool { return param.Name == name })
			if i < 0 {
				return nil, phrase.New("there is no parameter %s; the parameters are %s",
					"没有名为 %s 的参数；参数为 %s", Abbreviate(name), paramNames(params))
			}
			if args[i] != nil {
				return nil, phrase.New("%s is given twice", "%s 出现了两次", name)
			}
		}
		if p.peek() == endOfText || p.label(outputLabels()...) {
			return nil, phrase.New("%s is missing; give %s, one on each line",
				"缺少 %s；请每行一个，依次给出 %s", params[i].Name, paramNames(params))
		}
		var err error
		if args[i], err = p.named(params[i].Name, params[i].Type); err != nil {
			return nil, err
		}
		_ = p.take(',') || p.take(';')
	}
	return args, nil
}

// assignment consumes "name =" and returns the name.
func (p *parser) assignment() string {
	start := p.at
	if name := p.name(); name != "" && p.take('=') {
		return name
	}
	p.at = start
	return ""
}

func paramNames(params []Param) string {
	names := make([]string, len(params))
	for i, param := range params {
		names[i] = param.Name
	}
	return strings.Join(names, ", ")
}
