package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

func newBackup(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the whole site into one file, even while it runs",
		Long: "Copy the whole site into one zip, as it stands at one moment: accounts, problems, test data and submissions.\n" +
			"The file holds password hashes, so only its owner can read it. A FILE of - is standard output.",
		Example: "  duipai backup site.zip",
		Args:    arguments(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dataDir, err := g.dataDir(cmd)
			if err != nil {
				return err
			}
			bar := newByteBar(cmd, "Backing up")
			defer bar.clear()
			return writeWhole(cmd, args[0], 0o600, func(w io.Writer) error { return server.Backup(cmd.Context(), dataDir, w, bar.set) })
		},
	}
}
