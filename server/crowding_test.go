package server

import (
	"bufio"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gin-gonic/gin"
)

func TestLiveConnectionsAreBoundedInNumberAndAge(t *testing.T) {
	gin.SetMode(gin.ReleaseMode)
	engine, entered, release := gin.New(), make(chan struct{}), make(chan struct{})
	engine.Use(limitLive(1, time.Millisecond))
	engine.GET("/page", func(*gin.Context) {})
	engine.GET("/page/events", func(c *gin.Context) {
		<-c.Request.Context().Done()
		entered <- struct{}{}
		<-release
	})
	engine.POST("/page", func(*gin.Context) {})
	first := make(chan int)
	go func() { first <- answer(engine, newRequest(t, "GET /page/events")).Code }()
	<-entered
	for line, want := range map[string]int{"GET /page/events": 429, "GET /page?wait=1s": 429, "POST /page?wait=1s": 429, "GET /page": 200} {
		if reply := answer(engine, newRequest(t, line)); reply.Code != want || (want == 429) != (reply.Header().Get("Retry-After") != "") {
			t.Errorf("%s answers %d %v", line, reply.Code, reply.Header())
		}
	}
	close(release)
	if status, after := <-first, answer(engine, newRequest(t, "GET /page?wait=1s")).Code; status != 200 || after != 200 {
		t.Errorf("the first got %d, and one after it %d", status, after)
	}
}

func TestLargeBodiesShareABudget(t *testing.T) {
	gin.SetMode(gin.ReleaseMode)
	engine, entered, release := gin.New(), make(chan struct{}), make(chan struct{})
	engine.Use(shareBodyBudget(4 * freeBodyBytes))
	engine.POST("/:how", func(c *gin.Context) {
		if _, err := io.Copy(io.Discard, c.Request.Body); err != nil {
			c.Status(http.StatusTeapot)
		}
		if c.Param("how") == "hold" {
			close(entered)
			<-release
		}
	})
	post := func(path string, size, announced int64) int {
		r := newRequest(t, "POST "+path)
		r.Body, r.ContentLength = io.NopCloser(strings.NewReader(strings.Repeat("x", int(size)))), announced
		return answer(engine, r).Code
	}
	const large = 4 * freeBodyBytes
	held := make(chan int)
	go func() { held <- post("/hold", large, large) }()
	<-entered
	if small, announced, chunked := post("/a", freeBodyBytes, freeBodyBytes), post("/a", large, large), post("/a", large, -1); small != 200 || announced != 429 || chunked != 418 {
		t.Errorf("beside a large body, a small one gets %d, a large one %d, and one in chunks %d", small, announced, chunked)
	}
	close(release)
	if first, after := <-held, post("/a", large, large); first != 200 || after != 200 {
		t.Errorf("the first got %d, and one after it %d", first, after)
	}
}

func TestAClientThatStopsReadingIsDroppedAndTheNextIsServed(t *testing.T) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	dropped, started := make(chan error, 1), make(chan struct{})
	web := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/small" {
			if len(dropped) == 0 {
				w.WriteHeader(http.StatusTeapot)
			}
			return
		}
		close(started)
		var err error
		for piece := make([]byte, 1<<20); err == nil; {
			_, err = w.Write(piece)
		}
		dropped <- err
	})}
	go func() { _ = web.Serve(bound(listener, 1, 200*time.Millisecond)) }()
	defer func() { _ = web.Close() }()
	ask := func(path string) net.Conn {
		connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
		if err == nil {
			t.Cleanup(func() { _ = connection.Close() })
			_, err = io.WriteString(connection, "GET "+path+" HTTP/1.1\r\nHost: test\r\n\r\n")
		}
		if err != nil {
			t.Fatal(err)
		}
		return connection
	}
	ask("/endless")
	<-started
	if line, err := bufio.NewReader(ask("/small")).ReadString('\n'); !strings.Contains(line, "200") {
		t.Fatalf("the second client, who must wait for the first to go, got %q, %v", line, err)
	}
	if err := <-dropped; !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("the first ended with %v", err)
	}
}
