package catalog

import (
	"strings"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// The bounds on what an admin types.
const (
	maxTimeMS    = 300_000
	minMemoryMiB = 16
	maxMemoryMiB = 16 << 10
	// MaxProseBytes bounds a statement or an editorial in one language.
	MaxProseBytes = 1 << 20
)

// CheckLimits refuses limits that are out of bounds. Zero stands for the default.
func CheckLimits(timeMS, memoryMiB int) error {
	if timeMS < 0 || timeMS > maxTimeMS {
		return refusal.New(refusal.Invalid, "the time limit is %d ms, but must be between 1 and %d", "时间限制为 %d ms，但必须在 1 到 %d 之间",
			timeMS, maxTimeMS).At("time_ms")
	}
	if memoryMiB != 0 && (memoryMiB < minMemoryMiB || memoryMiB > maxMemoryMiB) {
		return refusal.New(refusal.Invalid, "the memory limit is %d MiB, but must be between %d and %d", "内存限制为 %d MiB，但必须在 %d 到 %d 之间",
			memoryMiB, minMemoryMiB, maxMemoryMiB).At("memory_mib")
	}
	return nil
}

// CleanText gives typed text plain line ends and no byte order mark. It refuses what is not UTF-8 or is longer than most bytes.
func CleanText(field, text string, most int) (string, error) {
	if len(text) > most {
		return "", refusal.New(refusal.TooLarge, "%s is %d bytes, but may be at most %d", "%s 有 %d 字节，而上限是 %d", field, len(text), most).At(field)
	}
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return "", refusal.New(refusal.Invalid, "%s is not UTF-8 text; save it as UTF-8", "%s 不是 UTF-8 文本；请另存为 UTF-8", field).At(field)
	}
	text = charset.Clean(text)
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	return text, nil
}

// CleanProse is CleanText for Markdown in both languages.
func CleanProse(field string, text phrase.Text) (clean phrase.Text, err error) {
	if clean.En, err = CleanText(field, text.En, MaxProseBytes); err == nil {
		clean.Zh, err = CleanText(field, text.Zh, MaxProseBytes)
	}
	return clean, err
}
