package declare

import (
	"regexp"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/internal/lang"
	"github.com/duipai-oj/duipai/judge/internal/lang/registry"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/value"
)

// role is what a name is the name of.
type role int

const (
	functionName role = iota
	className
	methodName
	paramName
)

// reserves reports whether a language keeps a name from a role. One that solves no functions keeps none.
func reserves(language lang.Language, r role, name string) bool {
	reserved := language.Functions.Reserved
	forRole := map[role]string{
		functionName: reserved.Functions, className: reserved.Classes,
		methodName: reserved.Methods, paramName: reserved.Params,
	}[r]
	isListed := slices.Contains(strings.Fields(reserved.Anywhere+" "+forRole), name)
	return !language.WholeOnly() && (isListed || language.Lexicon.IsKeyword(name))
}

// namesALength reports whether a language's stub gives a name to the length of one of the arrays.
func namesALength(language lang.Language, params []value.Param, name string) bool {
	return slices.ContainsFunc(params, func(array value.Param) bool {
		suffix, follows := strings.CutPrefix(name, array.Name)
		return follows && array.Type.Kind == value.KindArray &&
			slices.Contains(strings.Fields(language.Functions.Reserved.LengthSuffixes), suffix)
	})
}

var identifier = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_]{0,63}$`)

func checkName(r role, name string) error {
	if !identifier.MatchString(name) {
		return phrase.New("%q cannot be a name; use up to 64 English letters, digits and _, starting with a letter",
			"%q 不能用作名字；请使用不超过 64 个英文字母、数字和 _，并以字母开头", value.Abbreviate(name))
	}
	if language, found := registry.First(func(l lang.Language) bool { return reserves(l, r, name) }); found {
		return phrase.New("%s is reserved in %s; choose another name", "%s 在 %s 中是保留的名字；请换一个", name, language.Name)
	}
	if r == className && name[0] > 'Z' {
		return phrase.New("the name of the class, %s, must start with a capital", "类名 %s 必须以大写字母开头", name)
	}
	return nil
}

func checkNames(r role, f value.Function) error {
	if err := checkName(r, f.Name); err != nil {
		return err
	}
	taken := spellings{}
	for _, param := range f.Params {
		if err := checkName(paramName, param.Name); err != nil {
			return err
		}
		if err := taken.claim(param.Name); err != nil {
			return err
		}
		isLength := func(l lang.Language) bool { return namesALength(l, f.Params, param.Name) }
		if language, found := registry.First(isLength); found {
			return phrase.New("%s is the name that %s gives to the length of an array; remove or rename it",
				"%s 是 %s 语言中数组长度参数的名字；请删除或改名", param.Name, language.Name)
		}
		if r == className && param.Name == f.Name {
			return phrase.New("%s is the name of the class; choose another name", "%s 已是类名；请换一个", param.Name)
		}
	}
	return nil
}

// spellings finds names that become one, since some languages respell them.
type spellings map[string]string

func (s spellings) claim(name string) error {
	key := strings.ToLower(strings.ReplaceAll(name, "_", ""))
	if other, taken := s[key]; taken {
		return phrase.New("%s and %s are the same name in some languages; rename one", "%s 和 %s 在某些语言中是同一个名字；请修改其中一个", other, name)
	}
	s[key] = name
	return nil
}
