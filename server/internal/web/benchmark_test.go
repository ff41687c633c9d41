package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"testing"

	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

// BenchmarkPages opens a learner's most frequent pages, with the built-in problems and a full page of submissions.
func BenchmarkPages(b *testing.B) {
	site := sitetest.Start(b, func(c *server.Config) { c.Problems = append(problems.All(), c.Problems...) })
	mei := site.Learner("mei")
	for i := range 50 {
		mei.Await(mei.Submit(sitetest.Sum, fmt.Sprint(sitetest.RightSum, "# ", i)), "AC")
	}
	jar, _ := cookiejar.New(nil) // It fails only on bad options.
	client := &http.Client{Jar: jar}
	defer client.CloseIdleConnections()
	read := func(b *testing.B, reply *http.Response, err error) {
		b.Helper()
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = reply.Body.Close() }()
		if _, err := io.Copy(io.Discard, reply.Body); err != nil || reply.StatusCode != http.StatusOK || reply.Request.URL.Path == "/signin" {
			b.Fatalf("%s answers %s: %v", reply.Request.URL, reply.Status, err)
		}
	}
	reply, err := client.PostForm(site.URL+"/signin", url.Values{"name": {"mei"}, "password": {sitetest.Password}}) //nolint:noctx,bodyclose // read closes it.
	read(b, reply, err)
	for _, path := range []string{"problems", "problems/two-sum", "users/mei", "submissions", "submissions/1", "leaderboard", "help", "sudoku"} {
		b.Run(path, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				reply, err := client.Get(site.URL + "/" + path) //nolint:noctx,bodyclose // read closes it.
				read(b, reply, err)
			}
		})
	}
}
