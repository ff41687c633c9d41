package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
)

type pulledProblem struct {
	Title, Statement, Credits string
	Examples                  []struct{ Input, Output, Note, Interaction string }
	Constraints               []string
	TimeLimitMS               int `json:"time_limit_ms"`
	MemoryLimitMiB            int `json:"memory_limit_mib"`
	Stubs                     map[string]string
}

func newPull() *cobra.Command {
	var site remote
	var language, folder string
	cmd := &cobra.Command{
		Use:   "pull SLUG",
		Short: "Write a problem's statement and starting code, to solve it in your own editor",
		Long: "Write a site's problem as SLUG.md, and its starting code as SLUG with the language's extension.\n" +
			"A file that is there already is never replaced. Send the code with `duipai submit`.",
		Example:           "  duipai pull two-sum --language python --site https://judge.example.org",
		Args:              arguments(1),
		ValidArgsFunction: completeSlug,
		RunE:              func(cmd *cobra.Command, args []string) error { return pull(cmd, &site, args[0], language, folder) },
	}
	site.addFlags(cmd)
	cmd.Flags().StringVar(&language, "language", "python", "the language's `id`")
	cmd.Flags().StringVar(&folder, "into", ".", "the `folder` to write in")
	return cmd
}

func pull(cmd *cobra.Command, site *remote, slug, language, folder string) error {
	// It becomes a file name.
	if err := pack.CheckSlug(slug); err != nil {
		return fmt.Errorf("%q is not a slug, which is the last part of a problem's address, such as two-sum", slug)
	}
	path := "/problems/" + url.PathEscape(slug)
	if site.contest != 0 {
		path = fmt.Sprint("/contests/", site.contest, path)
	}
	var p pulledProblem
	if _, err := site.call(cmd.Context(), path, nil, &p); err != nil {
		return err
	}
	extension, err := site.extensionOf(cmd, language)
	if err != nil {
		return err
	}
	if _, isTaken := p.Stubs[language]; !isTaken {
		taken := cmp.Or(strings.Join(slices.Sorted(maps.Keys(p.Stubs)), ", "), "none")
		return fmt.Errorf("%s cannot be solved in %s; its languages are: %s", slug, language, inert(taken))
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	statement, code := filepath.Join(folder, slug+".md"), filepath.Join(folder, slug+extension)
	for _, file := range []struct{ path, content string }{{statement, p.markdown(string(site.locale))}, {code, p.Stubs[language]}} {
		if err := writeNew(file.path, file.content); errors.Is(err, os.ErrExist) {
			cmd.PrintErrf("%s is there already, and was left as it is.\n", file.path)
		} else if err != nil {
			return err
		}
		_, _ = fmt.Fprintln(cmd.OutOrStdout(), file.path)
	}
	return nil
}

var plainExtension = regexp.MustCompile(`^\.\w+$`)

func (r *remote) extensionOf(cmd *cobra.Command, language string) (string, error) {
	var offered struct {
		Items []struct{ ID, Extension string }
	}
	if _, err := r.call(cmd.Context(), "/languages", nil, &offered); err != nil {
		return "", err
	}
	var ids []string
	for _, l := range offered.Items {
		if ids = append(ids, l.ID); l.ID == language && plainExtension.MatchString(l.Extension) {
			return l.Extension, nil
		}
	}
	return "", fmt.Errorf("the site does not offer the language %q; it offers: %s", language, inert(cmp.Or(strings.Join(ids, ", "), "none")))
}

func writeNew(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	return errors.Join(err, file.Close())
}

func (p pulledProblem) markdown(locale string) string {
	say := func(en, zh string, args ...any) string { return phrase.New(en, zh, args...).In(locale) }
	parts := []string{"# " + p.Title, strings.TrimSpace(p.Statement)}
	block := func(label, text string) {
		if text != "" {
			parts = append(parts, label, "    "+strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n    "))
		}
	}
	for i, example := range p.Examples {
		parts = append(parts, say("## Example %d", "## 示例 %d", i+1))
		block(say("Input:", "输入："), example.Input)
		block(say("Output:", "输出："), example.Output)
		block(say("Exchange (`<` is the judge, `>` your program):", "交互过程（`<` 为评测机，`>` 为你的程序）："), example.Interaction)
		if example.Note != "" {
			parts = append(parts, example.Note)
		}
	}
	limits := say("%d ms and %d MiB for each test, before the language's allowance.", "每个测试 %d ms、%d MiB（不含各语言的额外限额）。", p.TimeLimitMS, p.MemoryLimitMiB)
	parts = append(parts, say("## Constraints", "## 数据范围"), "- "+strings.Join(append(p.Constraints, limits), "\n- "), p.Credits)
	return strings.TrimSpace(strings.Join(parts, "\n\n")) + "\n"
}
