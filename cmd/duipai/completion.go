package main

import (
	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/problems"
)

// completeSlug offers the built-in problems for the first argument, and files after it.
func completeSlug(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	var slugs []cobra.Completion
	for _, p := range problems.All() {
		slugs = append(slugs, cobra.CompletionWithDesc(p.Slug, p.Title.En))
	}
	return slugs, cobra.ShellCompDirectiveNoFileComp
}
