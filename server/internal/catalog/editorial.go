package catalog

import (
	"cmp"
	"strings"

	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// EditorialText is Markdown in "en" or "zh", or else in the language that there is. It is empty if there is none, or a contest or an assignment closes it.
func (e Entry) EditorialText(locale string) (string, error) {
	switch {
	case e.Sealed || e.homework:
		return "", nil
	case e.Package != nil:
		return strings.TrimSpace(cmp.Or(e.Package.Editorial.In(locale), e.Package.Editorial.Zh)), nil
	}
	return e.Problem.EditorialText(locale)
}

// Editorial is EditorialText in its parts, with the code that it names. It refuses where there is none to show.
func (e Entry) Editorial(locale string) (problem.Editorial, error) {
	text, err := e.EditorialText(locale)
	switch {
	case err != nil:
		return problem.Editorial{}, err
	case e.Sealed:
		return problem.Editorial{}, refusal.New(refusal.Forbidden,
			"this problem is in a running contest, so its editorial is closed until that ends", "本题正用于比赛，题解将在比赛结束后开放")
	case e.homework:
		return problem.Editorial{}, refusal.New(refusal.Forbidden,
			"this problem is in an assignment of yours, so its editorial is closed until that closes", "本题在你的作业中，题解将在作业关闭后开放")
	case text == "":
		return problem.Editorial{}, refusal.New(refusal.NotFound, "this problem has no editorial", "本题还没有题解")
	}
	solutions, err := e.Solutions()
	return problem.ParseEditorial(text, solutions), err
}
