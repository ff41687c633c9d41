package judge_test

import (
	"strings"
	"testing"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/judgetest"
)

func TestAWrongAnswerNamesTheLimitOnThreadsIfItWasHit(t *testing.T) {
	j := judgetest.Parallel(t, "python")
	// Only cgroups count the refusals that a solution keeps to itself.
	hasCgroups := j.Isolation().Remedy.IsZero()
	const source = `import threading, time
def total(numbers):
    try:
        for _ in range(THREADS):
            threading.Thread(target=time.sleep, args=(60,)).start()
    except RuntimeError:
        pass
    return -1
`
	for threads, named := range map[string]bool{"10": false, "200": hasCgroups} {
		report := submit(t, j, total, "python", strings.Replace(source, "THREADS", threads, 1))
		if report.Verdict != judge.WrongAnswer || strings.Contains(report.Failure.Message.Zh, "64 个线程") != named {
			t.Errorf("%s threads get %s: %+v", threads, report.Verdict, report.Failure)
		}
	}
}

func TestAChineseReaderIsToldWhyThereAreNoCgroups(t *testing.T) {
	summary := judgetest.NewWith(t, judge.Config{NoCgroups: true}).Isolation().Summary
	if !strings.Contains(summary.En, "turned off") || !strings.Contains(summary.Zh, "已被关闭") {
		t.Errorf("got %#v", summary)
	}
}
