package server_test

import (
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

func TestAClientThatNeverEndsItsHeadersIsDropped(t *testing.T) {
	t.Parallel()
	site := sitetest.Start(t)
	connection, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(site.URL, "http://"))
	mustDo(t, err)
	defer func() { _ = connection.Close() }()
	_, err = io.WriteString(connection, "GET /healthz HTTP/1.1\r\nHost: test\r\n")
	mustDo(t, errors.Join(err, connection.SetReadDeadline(time.Now().Add(90*time.Second))))
	if _, err := io.ReadAll(connection); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the connection is still open")
	}
}
