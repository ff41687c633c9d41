package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/charset"
	"github.com/duipai-oj/duipai/judge/diagnose"
)

type submissionRequest struct {
	Problem  string `json:"problem"`
	Language string `json:"language"`
	Source   string `json:"source"`
	Contest  int64  `json:"contest,omitempty"`
}

// remoteJudgement is a submission as a site reports it.
type remoteJudgement struct {
	ID     int64  `json:"id"`
	Status string `json:"status"`
	judgement
}

func newSubmit() *cobra.Command {
	var site remote
	var request submissionRequest
	var asJSON, showsRepair bool
	var stated charset.Encoding
	cmd := &cobra.Command{
		Use:   "submit FILE",
		Short: "Send a solution to a site, and show its verdict",
		Long: "Send a solution to a site, and show its verdict, a counterexample and a diagnosis.\n" +
			"The file's name tells the problem and the language, as `duipai pull` wrote it.\n\n" + verdictStatuses,
		Example: "  export DUIPAI_SITE=https://judge.example.org DUIPAI_TOKEN=...\n  duipai submit two-sum.py",
		Args:    arguments(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if strings.TrimSpace(site.token) == "" {
				return errors.New("this needs an API token; make one on the site's settings page, and put it in DUIPAI_TOKEN")
			}
			solution, err := readSolution(args[0], request.Language, stated)
			if err != nil {
				return err
			}
			request.Language, request.Source, request.Contest = solution.Language, solution.Source, site.contest
			request.Problem = cmp.Or(request.Problem, strings.TrimSuffix(filepath.Base(args[0]), filepath.Ext(args[0])))
			result, err := site.submit(cmd, request)
			if err != nil {
				return err
			}
			result.source, result.showsRepair = solution.Source, showsRepair
			return conclude(cmd, result, asJSON)
		},
	}
	site.addFlags(cmd)
	cmd.Flags().StringVar(&request.Problem, "problem", "", "the problem's `slug`, if the file's name does not tell it")
	cmd.Flags().StringVar(&request.Language, "language", "", "the language's `id`, if the file's extension does not tell it")
	addEncodingFlag(cmd, &stated, "the file")
	addRepairFlag(cmd, &showsRepair)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	return cmd
}

func (r *remote) submit(cmd *cobra.Command, request submissionRequest) (result remoteJudgement, err error) {
	ctx := cmd.Context()
	if _, err := r.call(ctx, "/submissions", request, &result); err != nil {
		if refused, ok := errors.AsType[*refusedError](err); ok && refused.field == "problem" && !cmd.Flags().Changed("problem") {
			err = fmt.Errorf("%w; name the problem with --problem", err)
		}
		return result, err
	}
	base, _ := r.base() // The call has checked it.
	path := fmt.Sprint("/submissions/", result.ID)
	cmd.PrintErrln(localeOf(cmd).say("Submitted: %s", "已提交：%s", base+path))
	spinner := newSpinner(cmd, localeOf(cmd).say("Judging", "评测中"))
	defer spinner.stop()
	if err := r.await(ctx, path, &result, func(int) bool { return result.Status == "done" }); err != nil {
		return result, fmt.Errorf("waiting for the verdict, which will be on that page: %w", err)
	}
	if result.Verdict == judge.CompileError || result.Verdict == judge.JudgeError {
		return result, nil
	}
	var searchErr, diagnosisErr error
	if result.Verdict != judge.Accepted {
		result.Counterexample, searchErr = awaitFinding[shownCase](ctx, r, path+"/counterexample")
	}
	result.Diagnosis, diagnosisErr = awaitFinding[diagnose.DiagnosisReply](ctx, r, path+"/diagnosis")
	spinner.stop()
	if searchErr != nil {
		printNoCounterexample(cmd, searchErr)
	}
	if diagnosisErr != nil {
		printNoDiagnosis(cmd, diagnosisErr)
	}
	return result, nil
}

// awaitFinding gives nil if the site has none, or shows none.
func awaitFinding[T any](ctx context.Context, r *remote, path string) (*T, error) {
	var found T
	err := r.await(ctx, path, &found, func(status int) bool { return status == http.StatusOK })
	if refused, ok := errors.AsType[*refusedError](err); ok && refused.status == http.StatusNotFound {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &found, nil
}

// await asks until the reply is done, and outlasts a few failures, as when the site restarts.
func (r *remote) await(ctx context.Context, path string, reply any, done func(status int) bool) error {
	const mostFailures = 10
	for failures := 0; ; {
		status, err := r.call(ctx, path+"?wait="+heldFor, nil, reply)
		passing := status == 0 || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
		if err == nil && done(status) {
			return nil
		}
		if err != nil {
			if failures++; !passing || failures == mostFailures {
				return err
			}
		}
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}
