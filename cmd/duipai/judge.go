package main

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/diagnose"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

func newJudge(g *globals) *cobra.Command {
	var asJSON, showsRepair bool
	var language string
	var seed uint64
	var stated charset.Encoding
	cmd := &cobra.Command{
		Use:   "judge SLUG FILE",
		Short: "Judge a file, with no server",
		Long: "Judge a file against a built-in problem, or one published in the data folder.\n" +
			"After a failure, show a small counterexample and a diagnosis.\n\n" + verdictStatuses,
		Example:           "  duipai judge poker-straight solution.py",
		Args:              arguments(2),
		ValidArgsFunction: completeSlug,
		RunE: func(cmd *cobra.Command, args []string) error {
			j, err := g.newJudge(cmd)
			if err != nil {
				return err
			}
			defer j.Close()
			p, added, err := g.findProblem(cmd, j, args[0], (*server.Library).Published)
			if err != nil {
				return err
			}
			submission := judge.Submission{FreshSeed: seed, Extra: added, Checked: true}
			if !cmd.Flags().Changed("seed") {
				submission.FreshSeed = 1 + rand.Uint64N(1e9)
			}
			if submission.Solution, err = readSolution(args[1], language, stated); err != nil {
				return err
			}
			spinner := newSpinner(cmd, localeOf(cmd).say("Judging", "评测中"))
			defer spinner.stop()
			report, err := j.Submit(cmd.Context(), p, submission, nil)
			if err != nil {
				return err
			}
			spinner.stop()
			result := examine(cmd, diagnose.New(j), p, diagnose.Request{Submission: submission, Report: report})
			result.source, result.showsRepair = submission.Source, showsRepair
			return conclude(cmd, result, asJSON)
		},
	}
	addEncodingFlag(cmd, &stated, "the file")
	addRepairFlag(cmd, &showsRepair)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	cmd.Flags().StringVar(&language, "language", "", "the language's `id`, if the file's extension does not tell it")
	cmd.Flags().Uint64Var(&seed, "seed", 0, "the seed of the fresh tests, or 0 for none (default: a new one each time)")
	return cmd
}

func (g *globals) newJudge(cmd *cobra.Command) (*judge.Judge, error) {
	return judge.New(judge.Config{BuiltIns: problems.All(), Logger: g.logger(cmd)})
}
