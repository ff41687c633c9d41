package main

import (
	"bufio"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"syscall"
	"testing"
)

func TestMetricsHaveTheirOwnListenerAndLogsMayBeJSON(t *testing.T) {
	t.Setenv("DUIPAI_DATA", t.TempDir())
	duipai(t, "", "serve", "--log-format", "xml").want(t, 2, "text or json")
	cmd := program(t, "serve", "--addr", "127.0.0.1:0", "--workers", "0", "--metrics-addr", "127.0.0.1:0", "--log-format", "json")
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	stdout, _ := cmd.StdoutPipe()
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() })
	site := servedSite{Cmd: cmd, output: bufio.NewScanner(stdout)}
	site.url = site.await(t, `http://127\.0\.0\.1:\d+`)
	var record struct{ URL string }
	for log := json.NewDecoder(stderr); record.URL == ""; {
		if err := log.Decode(&record); err != nil {
			t.Fatalf("reading the log as JSON: %v", err)
		}
	}

	for path, want := range map[string]int{"/metrics": 404, "/api/v1/metrics": 401} {
		if status, _ := site.call(t, path, ""); status != want {
			t.Errorf("%s of the site answers %d, want %d", path, status, want)
		}
	}
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, record.URL, http.NoBody)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if text, _ := io.ReadAll(response.Body); !strings.Contains(string(text), `route="/api/v1/metrics",status="401"} 1`) {
		t.Errorf("the metrics are %s", text)
	}
	metrics := servedSite{url: strings.TrimSuffix(record.URL, "/metrics")}
	if status, _ := metrics.call(t, "/problems", ""); status != 404 {
		t.Errorf("a page answers %d on the metrics' listener", status)
	}
	duipai(t, "", "serve", "--data", t.TempDir(), "--addr", "127.0.0.1:0", "--metrics-addr", strings.TrimPrefix(metrics.url, "http://")).want(t, 2, "with --metrics-addr")
	site.stop(t)
}
