package scale

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// rest is how long a server is left alone before it counts as idle.
const rest = 35 * time.Second

func statusMiB(t testing.TB, pid int, field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	must(t, err)
	match := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		t.Fatalf("process %d has no %s:\n%s", pid, field, status)
	}
	kib, _ := strconv.ParseFloat(string(match[1]), 64)
	return kib / 1024
}

// residentMiB counts a process with all its descendants. What they share is counted for each.
func residentMiB(t testing.TB, pid int) float64 {
	mib := statusMiB(t, pid, "VmRSS")
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list) // a thread may have ended
		for child := range strings.FieldsSeq(string(children)) {
			id, _ := strconv.Atoi(child)
			mib += residentMiB(t, id)
		}
	}
	return mib
}

func reportIdleMemory(b *testing.B, s *site) {
	s.client.CloseIdleConnections()
	time.Sleep(rest)
	b.ReportMetric(residentMiB(b, s.pid), "MiB")
	b.ReportMetric(statusMiB(b, s.pid, "RssFile"), "of-which-files-MiB")
	b.ReportMetric(statusMiB(b, s.pid, "VmHWM"), "peak-MiB")
	b.ReportMetric(s.metric(b, `duipai_tasks_total{kind="judge"`), "judged")
	b.ReportMetric(s.metric(b, "go_memstats_heap_alloc_bytes")/(1<<20), "heap-MiB")
	b.ReportMetric(s.metric(b, "go_goroutines"), "goroutines")
	b.ReportMetric(s.metric(b, "process_open_fds"), "files")
}
