package server_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestBrowserShowsATeacherMistakesAndLikenesses(t *testing.T) {
	t.Parallel()
	const reversesDigits = `class Solution:
    def sum(self, a, b):
        digits, carry = [], 0  # <img src=x onerror=alert(1)>
        while a > 0 or b > 0 or carry:
            carry, digit = divmod(a % 10 + b % 10 + carry, 10)
            digits.append(digit)
            a, b = a // 10, b // 10
        return int("".join(str(digit) for digit in digits) or "0")
`
	site := sitetest.Start(t)
	homework := site.Homework(site.Teacher("teacher"), sitetest.Sum)
	for name, source := range map[string]string{
		"mei": reversesDigits, "arun": strings.NewReplacer("digit", "x", "carry", "c").Replace(reversesDigits), "olga": "def (",
	} {
		student := homework.Student(name)
		student.Get(student.Submit(sitetest.Sum, source)+"?wait=60s").Has("status", "done")
	}
	b := openBrowser(t, site)
	b.visit("/signin")
	b.enter("teacher")
	b.visit(homework.Path)
	b.follow(`a[href$="/misconceptions"]`)
	b.sees(`[data-kind="mistake"]`, "2 students fail on", "2 students answered", "mei", "arun")
	b.until(`!document.querySelector("[data-follow]")`)
	b.click(`[data-kind="compile_error"] summary`)
	b.sees(`[data-kind="compile_error"]`, "does not compile", "olga", "def (")

	b.follow(`.tabs a[href$="/similarity"]`)
	b.sees("#pairs", "100%", "mei", "arun")
	b.sees("#too_short", "1 solution is too short to tell")
	b.follow("#pairs .button")
	b.sees("main", "A hint, not proof.", "<img src=x onerror=alert(1)>")
	b.click("#left-1")
	b.until(`document.querySelector("mark + #right-1:target")`)
}
