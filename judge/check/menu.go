package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// Choice is a stock comparison as an admin's menu shows it. Title and Help are plain text.
type Choice struct {
	Name        string
	Title, Help phrase.Text
	TakesFlags  bool
}

// Menu lists the comparisons of Text, or else those of Values. The default comes first.
func Menu(streams bool) []Choice {
	if streams {
		return textMenu()
	}
	return valueMenu()
}

// choose finds a comparison in a menu, and splits flags that were typed as one.
func choose(menu []Choice, name string, flags []string) (string, []string, error) {
	name, flags = cmp.Or(name, menu[0].Name), strings.Fields(strings.Join(flags, " "))
	at := slices.IndexFunc(menu, func(choice Choice) bool { return choice.Name == name })
	if at < 0 {
		names := make([]string, len(menu))
		for i, choice := range menu {
			names[i] = choice.Name
		}
		return "", nil, phrase.New("there is no comparison %q for this kind of problem; choose one of %s",
			"这类题目没有名为 %q 的比较方式；请从 %s 中选择", value.Abbreviate(name), strings.Join(names, ", "))
	}
	if len(flags) > 0 && !menu[at].TakesFlags {
		return "", nil, phrase.New("the comparison %s takes no flags; remove %q", "比较方式 %s 不接受参数；请删除 %q",
			name, value.Abbreviate(strings.Join(flags, " ")))
	}
	return name, flags, nil
}

func valueMenu() []Choice {
	return []Choice{
		{"exact", phrase.New("Exact", "完全一致"),
			phrase.New("The same value. Doubles may be off by 1e-5, absolute or relative.", "值必须相同。浮点数允许 1e-5 的绝对或相对误差。"), false},
		{"any-order", phrase.New("Any order", "任意顺序"),
			phrase.New("The elements of the array may come in any order; inner arrays keep theirs. In a class, this holds for each call's result.",
				"数组的元素可以按任意顺序排列，内层数组的顺序不能改变。对于类，此规则适用于每次调用的结果。"), false},
		{"any-order-deep", phrase.New("Any order, at every level", "各层均为任意顺序"),
			phrase.New("The elements of the array, and of the arrays inside it, may come in any order.", "数组及其内层数组的元素都可以按任意顺序排列。"), false},
		{"tolerance", phrase.New("Within a tolerance", "允许误差"),
			phrase.New("Doubles may be off by the absolute or relative error given as the flag, such as 1e-9.", "浮点数允许参数所给的绝对或相对误差，例如 1e-9。"), true},
	}
}

func textMenu() []Choice {
	testlib := func(name, en, zh, helpEn, helpZh string) Choice {
		return Choice{Name: name, Title: phrase.New(en+" (testlib "+name+")", zh+"（testlib "+name+"）"), Help: phrase.New(helpEn, helpZh)}
	}
	reals := func(name, tolerance string) Choice {
		return testlib(name, "Real numbers to "+tolerance, "实数序列，误差 "+tolerance,
			"Each number may be off by "+tolerance+", absolute or relative.", "每个数允许 "+tolerance+" 的绝对或相对误差。")
	}
	oneReal := func(name string) Choice {
		return testlib(name, "One real number to 1.5e-6", "单个实数，误差 1.5e-6", "It may be off by an absolute error of 1.5e-6.", "允许 1.5e-6 的绝对误差。")
	}
	return []Choice{
		{"icpc", phrase.New("Tokens (ICPC)", "逐词比较（ICPC）"), phrase.New(
			"Ignores white space and the case of letters. Flags: case_sensitive, space_change_sensitive, float_tolerance E, float_absolute_tolerance E, float_relative_tolerance E.",
			"忽略空白和字母大小写。可用参数：case_sensitive、space_change_sensitive、float_tolerance E、float_absolute_tolerance E、float_relative_tolerance E。"), true},
		{"lines", phrase.New("Lines", "逐行比较"),
			phrase.New("Case matters. Blanks at the end of a line and empty lines at the end are ignored.", "区分大小写，忽略行末空白和文末空行。"), false},
		{"strict", phrase.New("Byte for byte", "逐字节比较"), phrase.New("Every byte must match, even the last line break.", "每个字节都必须一致，包括最后的换行。"), false},
		testlib("wcmp", "Tokens", "逐词比较", "Case matters; white space does not.", "区分大小写，忽略空白。"),
		testlib("lcmp", "Tokens on each line", "每行逐词比较", "Each line must have the same tokens.", "每一行的各个词必须相同。"),
		testlib("fcmp", "Whole lines", "整行比较", "Each line must be the same, even in its blanks.", "每一行必须完全相同，包括空白。"),
		testlib("ncmp", "Integers", "整数序列", "64-bit integers, in order.", "64 位整数，顺序必须一致。"),
		testlib("uncmp", "Integers in any order", "任意顺序的整数", "64-bit integers, in any order.", "64 位整数，顺序不限。"),
		testlib("icmp", "One integer", "单个整数", "A single 32-bit integer.", "一个 32 位整数。"),
		testlib("hcmp", "One huge integer", "单个大整数", "A single integer of any length.", "一个任意长度的整数。"),
		reals("rcmp4", "1e-4"), reals("rcmp6", "1e-6"), reals("rcmp9", "1e-9"),
		testlib("rncmp", "Real numbers to 1.5e-5", "实数序列，误差 1.5e-5", "Each number may be off by an absolute error of 1.5e-5.", "每个数允许 1.5e-5 的绝对误差。"),
		testlib("dcmp", "One real number to 1e-6", "单个实数，误差 1e-6", "It may be off by 1e-6, absolute or relative.", "允许 1e-6 的绝对或相对误差。"),
		oneReal("rcmp"), oneReal("acmp"),
		testlib("yesno", "YES or NO", "YES 或 NO", "A single YES or NO, in any case.", "单个 YES 或 NO，不区分大小写。"),
		testlib("nyesno", "Many of YES or NO", "多个 YES 或 NO", "Any number of YES or NO, in any case.", "任意多个 YES 或 NO，不区分大小写。"),
	}
}
