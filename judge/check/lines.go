package check

import (
	"bytes"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// forgiver is asked where two streams first differ. It passes over what does not matter,
// and reports whether the lines then agree, in which case both streams are past them.
type forgiver func(want, got *stream, atLineStart bool) bool

// byLine reads both streams in step, so that no line is ever held whole. With no forgiver, every byte counts.
func byLine(forgive forgiver) streamComparison {
	return func(want, got *stream) (phrase.Text, error) {
		// The end of what the current lines have in common, and their first difference, for the message.
		var common, wanted, found []byte
		for !want.atEnd() || !got.atEnd() {
			if same := commonPrefix(want, got); len(same) > 0 {
				if lineFeed := bytes.LastIndexByte(same, '\n'); lineFeed >= 0 {
					common = append(common[:0], last(same[lineFeed+1:])...)
				} else {
					common = last(append(common, last(same)...))
				}
				want.skip(len(same))
				got.skip(len(same))
				continue
			}
			line := max(want.line, got.line)
			wanted, found = append(wanted[:0], restOfLine(want)...), append(found[:0], restOfLine(got)...)
			if forgive == nil || !forgive(want, got, len(common) == 0) {
				return lineDifference(line, ending(common), wanted, found, forgive == nil), nil
			}
			common = common[:0]
		}
		return phrase.Text{}, nil
	}
}

func last(text []byte) []byte { return text[max(0, len(text)-shownBytes):] }

// restOfLine includes the line feed, if that is near.
func restOfLine(s *stream) []byte {
	rest := s.peek(shownBytes)
	rest = rest[:min(len(rest), shownBytes)]
	if lineFeed := bytes.IndexByte(rest, '\n'); lineFeed >= 0 {
		return rest[:lineFeed+1]
	}
	return rest
}

func lineDifference(line int, common string, wanted, found []byte, showLineFeed bool) phrase.Text {
	show := func(rest []byte) string {
		if !showLineFeed {
			rest = bytes.TrimSuffix(rest, []byte{'\n'})
		}
		return quote(append([]byte(common), rest...))
	}
	switch {
	case common == "" && len(found) == 0:
		return endsEarly(line, show(wanted))
	case common == "" && len(wanted) == 0:
		return goesOn(line, show(found))
	default:
		return differs(line, show(wanted), show(found))
	}
}

func skipTrailingBlanks(want, got *stream, _ bool) bool {
	want.skipSpace(false)
	got.skipSpace(false)
	return endLine(want) && endLine(got)
}

// skipLineEnding forgives only the kind of line ending, and white space after the answer's last line.
func skipLineEnding(want, got *stream, atLineStart bool) bool {
	if atLineStart && want.atEnd() {
		got.skipSpace(false)
	}
	return endLine(want) && endLine(got)
}

// endLine passes over the end of a line. A stream that has ended is an endless supply of empty lines.
func endLine(s *stream) bool { return s.skipPrefix("\n") || s.skipPrefix("\r\n") || s.atEnd() }

func differs(line int, wanted, found string) phrase.Text {
	return phrase.New("line %d has %s, but should have %s", "第 %d 行为 %s，但应为 %s", line, found, wanted)
}

func endsEarly(line int, wanted string) phrase.Text {
	return phrase.New("the output ends too soon: line %d should have %s", "输出提前结束：第 %d 行应有 %s", line, wanted)
}

func goesOn(line int, found string) phrase.Text {
	return phrase.New("line %d has %s, but the output should have ended", "第 %d 行有 %s，但输出本应已经结束", line, found)
}
