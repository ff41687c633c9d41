package pack

import (
	"slices"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

const (
	caveatsName = "README.md"

	// The absent validator stands where built-in code would decide. Another judge then reports a failure of its
	// own, and does not compare with one answer of many.
	absentValidatorPath = "output_validator/absent.py"
	absentValidator     = "#!/usr/bin/env python3\nimport sys\n\n" +
		"sys.exit(\"Only Duipai can check this problem's answers; see " + caveatsName + "\")\n"
)

// writeCaveats says where a judge that reads only the ICPC files would part from Duipai.
func (e *exporter) writeCaveats() {
	caveats := e.caveats()
	if len(caveats) == 0 {
		return
	}
	text := phrase.New("Duipai reads all of this problem from %s. Another judge gets less:\n\n",
		"Duipai 从 %s 读取完整的题目。其他评测系统得到的内容有以下差别：\n\n", manifestName)
	for _, caveat := range caveats {
		text = phrase.New("%s- %s\n", "%s- %s\n", text, caveat)
	}
	e.text(caveatsName, text.En+"\n"+text.Zh)
}

func (e *exporter) caveats() (caveats []phrase.Text) {
	add := func(applies bool, caveat phrase.Text) {
		if applies {
			caveats = append(caveats, caveat)
		}
	}
	add(e.CannotCheck, phrase.New(
		"Duipai's own code decides which answers are right. %s fails on every answer until you replace it.",
		"答案由 Duipai 的内置代码判定。在你替换 %s 之前，它对任何答案都会报错。", absentValidatorPath))
	add(e.Kind == problem.KindFunction || e.Kind == problem.KindClass, phrase.New(
		"Solutions are functions or classes, which this format cannot call. The tests hold their arguments as JSON.",
		"解答是函数或类，此格式无法调用它们。测试以 JSON 保存其参数。"))
	add(e.isApproximated(), phrase.New(
		"The comparison %q has become the nearest flags of the default validator, which may judge differently.",
		"比较方式 %q 已换成默认校验器中最接近的选项，判定结果可能不同。", e.Comparison.Name))
	add(e.generatesTests(), phrase.New(
		"The tests that Duipai generates are not here, so a wrong solution may pass.",
		"这里不含 Duipai 生成的测试，因此错误的解法可能通过。"))
	add(e.InputFile != "" || e.OutputFile != "", phrase.New(
		"Solutions read or write named files, while this format uses standard input and output.",
		"解答读写指定的文件，而此格式使用标准输入输出。"))
	add(len(e.Frames) > 0, phrase.New(
		"Code that Duipai puts around a solution is left out, but for the files under include.",
		"除 include 下的文件外，Duipai 添加在解答前后的代码均已略去。"))
	add(e.hasRicherSubtasks(), phrase.New(
		"Scores may differ: this format has no limits for each subtask, no best-of scoring and no points for each test.",
		"得分可能不同：此格式不支持各子任务单独的限制、取最高分的计分方式以及各测试单独的分值。"))
	add(!e.Limits.Uniform, phrase.New(
		"Duipai gives slower languages more time than the limit here.", "Duipai 会给较慢的语言比此处的限制更多的时间。"))
	return caveats
}

func (e *exporter) isApproximated() bool {
	exact := []string{"", "icpc", "lines", "fcmp", "strict"}
	return e.Checker == nil && e.Interactor == nil && !e.CannotCheck && !slices.Contains(exact, e.Comparison.Name)
}

func (e *exporter) hasRicherSubtasks() bool {
	isRicher := func(g problem.Group) bool {
		return g.TimeMS != 0 || g.MemoryMiB != 0 || g.Aggregation == problem.Greatest
	}
	hasPoints := func(t Test) bool { return t.Points != 0 }
	return slices.ContainsFunc(e.Groups, isRicher) || slices.ContainsFunc(e.Tests, hasPoints)
}
