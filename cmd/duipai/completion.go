package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

// addCompletions completes the flags that mean the same in every command that has them.
func addCompletions(root *cobra.Command) {
	oneOf := func(values ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	}
	folders := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	for flag, complete := range map[string]cobra.CompletionFunc{
		"data": folders, "into": folders, "cache": folders,
		"log-level":  oneOf("debug", "info", "warn", "error"),
		"log-format": oneOf(string(textLogs), string(jsonLogs)),
		"locale":     oneOf("en", "zh"),
		"problem": func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return completeSlug(cmd, nil, typed)
		},
	} {
		for _, command := range append([]*cobra.Command{root}, root.Commands()...) {
			_ = command.RegisterFlagCompletionFunc(flag, complete) // It fails where the flag is absent, or is the root's.
		}
	}
}

// completeSlug offers the built-in problems for the first argument, and files after it.
func completeSlug(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return slugsFrom(typed), cobra.ShellCompDirectiveNoFileComp
}

// completeSlugOrFile leaves the shell to offer files when no slug fits.
func completeSlugOrFile(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return slugsFrom(typed), cobra.ShellCompDirectiveDefault
}

func completeRole(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) != 1 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return []cobra.Completion{string(server.Learner), string(server.Teacher), string(server.Admin)}, cobra.ShellCompDirectiveNoFileComp
}

func slugsFrom(prefix string) (slugs []cobra.Completion) {
	for _, p := range problems.All() {
		if strings.HasPrefix(p.Slug, prefix) {
			slugs = append(slugs, cobra.CompletionWithDesc(p.Slug, p.Package().Title.En))
		}
	}
	return slugs
}
