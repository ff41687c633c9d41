package pack

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack/internal/archive"
	"github.com/duipai-oj/duipai/judge/pack/internal/config"
)

// maxINIBytes is ample for a few settings. The library's time grows with the square of their number.
const maxINIBytes = 64 << 10

var (
	amountUnit = regexp.MustCompile(`^([\d.]+)\s*([a-z]*)$`)

	timeUnits   = map[string]float64{"": 1, "ms": 1, "s": 1000, "us": 0.001}
	memoryUnits = map[string]float64{"": 1, "m": 1, "mb": 1, "mib": 1, "k": 1.0 / 1024, "kb": 1.0 / 1024, "kib": 1.0 / 1024, "g": 1024, "gb": 1024, "gib": 1024}
)

// yamlIn finds a file of settings by the first of the stems that has one. Passing over problem.yml, or the
// problem.yaml.txt that Notepad saves, would silently give the problem other limits.
func yamlIn(dir *archive.Entry, stems ...string) *archive.Entry {
	for _, stem := range stems {
		if file := dir.At(stem + ".yaml"); file != nil {
			return file
		}
		for _, file := range dir.Children() {
			rest, ok := strings.CutPrefix(strings.ToLower(file.Name), stem)
			if ok && slices.Contains([]string{".yaml", ".yml", ".yaml.txt", ".yml.txt"}, rest) {
				return file
			}
		}
	}
	return nil
}

func (d *draft) yaml(file *archive.Entry) config.Value {
	settings, err := config.YAML(d.filled(file))
	switch {
	case err != nil:
		d.fail("%s is not valid YAML: %s; check its quotes, and indent it with spaces alone", "%s 不是有效的 YAML：%s；请检查引号，并只用空格缩进", file.Path, strings.TrimPrefix(err.Error(), "yaml: "))
	case settings.Exists() && !settings.IsMap():
		d.fail("%s should hold lines of the form \"key: value\"", "%s 应由“键: 值”形式的行组成", file.Path)
	}
	return settings
}

func (d *draft) ini(file *archive.Entry) map[string]string {
	text := d.text(file)
	if len(text) > maxINIBytes {
		d.fail("%s is larger than %d KiB", "%s 超过了 %d KiB", file.Path, maxINIBytes>>10)
		return nil
	}
	settings, err := config.INI(text)
	if err != nil {
		d.fail("%s is not a valid INI file: %.80s; check its quotes and brackets",
			"%s 不是有效的 INI 文件：%.80s；请检查引号和方括号", file.Path, err.Error())
	}
	return settings
}

// number reads the setting key of a file, or returns fallback if text is empty.
func (d *draft) number(file *archive.Entry, key, text string, fallback float64) float64 {
	if text == "" {
		return fallback
	}
	number, ok := config.Number(text)
	if !ok || number > math.MaxInt64 {
		d.fail("%s: %s is %.40q, but must be a number from 0 up", "%s：%s 为 %.40q，但必须是非负数", file.Path, key, text)
		return fallback
	}
	return number
}

// whole rounds a limit up, though not for a float's last digit.
func whole(amount float64) int { return int(math.Ceil(min(amount, math.MaxInt32) - 1e-6)) }

// amount reads a number with a unit, such as "2s" or "256m".
func (d *draft) amount(file *archive.Entry, key, text string, units map[string]float64) int {
	if text == "" {
		return 0
	}
	match := amountUnit.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if match == nil || units[match[2]] == 0 {
		d.fail("%s: %s is %.40q, which is not a number with a unit that is known", "%s：%s 为 %.40q，不是带有已知单位的数", file.Path, key, text)
		return 0
	}
	return whole(d.number(file, key, match[1], 0) * units[match[2]])
}
