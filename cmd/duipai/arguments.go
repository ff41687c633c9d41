package main

import (
	"fmt"

	"github.com/spf13/cobra"
)

func arguments(count int) cobra.PositionalArgs { return withUsage(cobra.ExactArgs(count)) }

// withUsage says which arguments are wanted, where cobra would only count them.
func withUsage(check cobra.PositionalArgs) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if check(cmd, args) != nil {
			return fmt.Errorf("the arguments must be as in `%s`; see `%s --help`", cmd.UseLine(), cmd.CommandPath())
		}
		return nil
	}
}
