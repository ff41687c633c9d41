package server

import (
	"net"
	"time"

	"golang.org/x/net/netutil"
	"golang.org/x/sys/unix"
)

const (
	// A client must take writePiece bytes of a reply within writePatience, or it is dropped.
	writePiece    = 64 << 10
	writePatience = time.Minute

	maxConnections = 20_000
)

// connectionLimit leaves half of the process's descriptors to the store and the sandboxes.
func connectionLimit() int {
	var descriptors unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_NOFILE, &descriptors) != nil {
		return maxConnections
	}
	return int(min(maxConnections, descriptors.Cur/2))
}

// bound makes further clients wait while most are connected, and drops those that stop reading.
func bound(listener net.Listener, most int, patience time.Duration) net.Listener {
	return netutil.LimitListener(impatientListener{listener, patience}, most)
}

type impatientListener struct {
	net.Listener
	patience time.Duration
}

func (l impatientListener) Accept() (net.Conn, error) {
	connection, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return impatientConn{connection, l.patience}, nil
}

// impatientConn bounds each write and not the whole reply, which for a download or a live update may be long.
type impatientConn struct {
	net.Conn
	patience time.Duration
}

func (c impatientConn) Write(reply []byte) (written int, err error) {
	for written < len(reply) && err == nil {
		if err = c.SetWriteDeadline(time.Now().Add(c.patience)); err == nil {
			var n int
			n, err = c.Conn.Write(reply[written:min(len(reply), written+writePiece)])
			written += n
		}
	}
	return written, err
}
