package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

func newExport(g *globals) *cobra.Command {
	return &cobra.Command{
		Use:   "export SLUG FILE",
		Short: "Write a problem as an ICPC package",
		Long: "Write a problem's newest revision, or a draft that was never published, as a zip in the ICPC format.\n" +
			"A FILE of - is standard output.",
		Example: "  duipai export two-sum two-sum.zip",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			j, err := g.newJudge(cmd)
			if err != nil {
				return err
			}
			defer j.Close()
			return g.withLibrary(cmd, j, func(library *server.Library) error {
				write := func(w io.Writer) error { return library.Export(cmd.Context(), args[0], w) }
				if args[1] == "-" {
					return write(cmd.OutOrStdout())
				}
				return writeWhole(args[1], write)
			})
		},
	}
}

// writeWhole leaves the file as it was unless all of it could be written.
func writeWhole(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file; name the zip to write, or - for standard output", path)
	}
	file, err := os.OpenFile(path+"."+rand.Text()[:8]+".part", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := cmp.Or(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
