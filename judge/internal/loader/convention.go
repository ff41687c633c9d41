package loader

import (
	"cmp"
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/internal/sandbox"
	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
)

// Exit codes.
const (
	icpcAccepted, icpcRejected = 42, 43

	testlibWrong, testlibPresentation, testlibDirt, testlibPoints, testlibEarlyEnd = 1, 2, 4, 7, 8
)

// The files that a checker or an interactor is given. Their folder is one that no source's name can clash with.
const (
	inputFile  = "duipai.test/input"
	answerFile = "duipai.test/answer"
	outputFile = "duipai.test/output"
	logName    = "interactor.log"

	maxReasonBytes = 2 << 10
)

var testlibCredit = regexp.MustCompile(`^(?:points (\S+)|partially correct \(([\d.]+)\))`)

// judgingTool is a checker, an interactor or a validator.
type judgingTool struct {
	*tool
	convention pack.Convention
	args       []string
	// These are as pack.Tool has them.
	givesPoints, givesPercent, scoresRejections bool
}

func inBox(name string) string { return sandbox.BoxDir + "/" + name }

// reason is the first of the texts that says anything, made fit to show.
func reason(texts ...string) phrase.Text {
	for _, text := range texts {
		if text = strings.TrimSpace(text); text != "" {
			return phrase.Verbatim(strings.ToValidUTF8(strings.ReplaceAll(text[:min(len(text), maxReasonBytes)], "\x00", ""), ""))
		}
	}
	return phrase.New("no reason was given", "未给出原因")
}

func (t *judgingTool) check(ctx context.Context, input, answer, output value.Text, args []string) (ruling problem.Ruling, err error) {
	e := runner.Execution{Files: map[string]value.Text{inputFile: input, answerFile: answer}}
	switch t.convention {
	case pack.ConventionTestlib:
		e.Files[outputFile], e.Args = output, []string{inBox(inputFile), inBox(outputFile), inBox(answerFile)}
	case pack.ConventionFPS:
		e.Files[outputFile], e.Args = output, []string{inBox(inputFile), inBox(answerFile), inBox(outputFile)}
	default:
		e.Input, e.Feedback, e.Args = output, true, []string{inBox(inputFile), inBox(answerFile), runner.FeedbackDir + "/"}
	}
	e.Args = append(e.Args, args...)
	err = t.execute(ctx, e, func(ended runner.Ended) (err error) {
		ruling, err = t.rule(ended)
		return err
	})
	return ruling, err
}

// interact also returns what a testlib interactor wrote for the checker.
func (t *judgingTool) interact(ctx context.Context, c problem.Conversation, args []string) (ruling problem.Ruling, log value.Text, err error) {
	e := runner.Execution{
		In: c.From, Out: c.To, Feedback: true, Files: map[string]value.Text{inputFile: c.Input, answerFile: c.Answer},
		Args: []string{inBox(inputFile), inBox(answerFile), runner.FeedbackDir + "/"},
		// It waits for the solution, whose own limits end a deadlock long before this.
		Sleep: 30 * time.Minute, Running: c.Thinking,
		// Without this, a solution that reads to the end would not see the interactor close its output.
		Started: func() { _ = c.To.Close() },
	}
	if t.convention == pack.ConventionTestlib {
		e.Args = []string{inBox(inputFile), runner.FeedbackDir + "/" + logName, inBox(answerFile)}
	}
	e.Args = append(e.Args, args...)
	err = t.execute(ctx, e, func(ended runner.Ended) (err error) {
		log.Content = ended.Feedback[logName]
		ruling, err = t.rule(ended)
		return err
	})
	return ruling, log, err
}

func (t *judgingTool) rule(ended runner.Ended) (problem.Ruling, error) {
	said, _ := ended.Output.Head(maxReasonBytes)
	forLearners, forJudges := ended.Feedback["teammessage.txt"], ended.Feedback["judgemessage.txt"]
	ruling := problem.Ruling{
		Reason:    reason(forLearners, forJudges, ended.Prints, said),
		ForJudges: strings.TrimSpace(forLearners) == "" && strings.TrimSpace(forJudges+ended.Prints+said) != "",
	}
	understood := ended.ExitCode >= 0
	switch t.convention {
	case pack.ConventionFPS:
		ruling.Accepted = ended.ExitCode == 0
	case pack.ConventionTestlib:
		understood = understood && t.readTestlib(&ruling, ended)
	default:
		ruling.Accepted = ended.ExitCode == icpcAccepted
		understood = ruling.Accepted || ended.ExitCode == icpcRejected
		if ruling.Accepted != t.scoresRejections {
			ruling.Points, ruling.Credit = number(ended.Feedback["score.txt"]), number(ended.Feedback["score_multiplier.txt"])
		}
	}
	if !understood {
		return problem.Ruling{}, t.failed(ended.Outcome)
	}
	return ruling, nil
}

func (t *judgingTool) readTestlib(ruling *problem.Ruling, ended runner.Ended) (understood bool) {
	match := testlibCredit.FindStringSubmatch(ended.Prints)
	if match == nil {
		ruling.Accepted = ended.ExitCode == 0
		return ruling.Accepted || slices.Contains([]int{testlibWrong, testlibPresentation, testlibDirt, testlibEarlyEnd}, ended.ExitCode)
	}
	earned := number(cmp.Or(match[1], match[2]))
	if earned == nil || match[1] != "" && ended.ExitCode != testlibPoints {
		return false
	}
	// Polygon's checkers give points to answers that are right but not the best.
	ruling.MeetsNeeds = *earned > 0 && (t.givesPoints || t.givesPercent)
	switch {
	case match[1] != "" && t.givesPoints:
		// The judge, which knows the test's worth, rejects anything less.
		ruling.Points, ruling.Accepted = earned, true
		return true
	case *earned > 1, match[1] != "" && t.givesPercent, match[2] == "1":
		*earned /= 100
	}
	ruling.Credit, ruling.Accepted = earned, *earned >= 1
	return true
}

func number(text string) *float64 {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		return nil
	}
	return &n
}
