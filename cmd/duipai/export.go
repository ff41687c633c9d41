package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

func newExport(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:   "export SLUG FILE",
		Short: "Write a problem as an ICPC package",
		Long: "Write a problem's newest revision, or a draft that was never published, as a zip in the ICPC format.\n" +
			"A FILE of - is standard output.",
		Example:           "  duipai export two-sum two-sum.zip",
		Args:              arguments(2),
		ValidArgsFunction: completeSlug,
		RunE: func(cmd *cobra.Command, args []string) error {
			j, err := g.newJudge(cmd)
			if err != nil {
				return err
			}
			defer j.Close()
			return g.withLibrary(cmd, j, func(library *server.Library) error {
				return writeWhole(cmd, args[1], 0o666, func(w io.Writer) error { return library.Export(cmd.Context(), args[0], w) })
			})
		},
	}
}
