package main

import (
	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

func newRestore(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:     "restore FILE",
		Short:   "Make a site from a backup, in an empty data folder",
		Example: "  duipai restore site.zip --data /var/lib/duipai",
		Args:    arguments(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dataDir, err := g.dataDir(cmd)
			if err != nil {
				return err
			}
			bar := newByteBar(cmd, "Restoring")
			err = server.Restore(cmd.Context(), dataDir, args[0], bar.set)
			if bar.clear(); err == nil {
				cmd.PrintErrln("Restored. Start the site with `duipai serve`.")
			}
			return err
		},
	}
}
