package fleet

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Broker says how to reach NATS.
type Broker struct {
	// URL may list several servers, with commas between them, and may hold a password or a token.
	URL string
	// Credentials names a .creds file.
	Credentials string
	// CA names the PEM file of the authority that signed the broker's certificate. Cert and Key name a client's certificate.
	CA, Cert, Key string
}

// String leaves out user names, passwords and tokens.
func (b Broker) String() string {
	servers, err := b.servers()
	if err != nil {
		return "an invalid URL"
	}
	return strings.Join(servers, ",")
}

// servers is strict, because a secret with a reserved character in it would otherwise pass for a host, and be shown.
func (b Broker) servers() (servers []string, err error) {
	for one := range strings.SplitSeq(b.URL, ",") {
		u, err := url.Parse(strings.TrimSpace(one))
		if err != nil || !slices.Contains([]string{"nats", "tls", "ws", "wss"}, u.Scheme) || u.Hostname() == "" ||
			strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
			return nil, errors.New("the NATS URL must look like nats://host:4222 or tls://user:password@host:4222, with commas between " +
				"several; in a password, write / as %2F, ? as %3F, # as %23, a comma as %2C and % as %25")
		}
		servers = append(servers, u.Scheme+"://"+u.Host)
	}
	return servers, nil
}

// Check finds what is wrong without connecting.
func (b Broker) Check() error {
	if _, err := b.servers(); err != nil {
		return err
	}
	if (b.Cert == "") != (b.Key == "") {
		return errors.New("a NATS client certificate and its key must be given together")
	}
	for _, path := range []string{b.Credentials, b.CA, b.Cert, b.Key} {
		if _, err := os.ReadFile(path); path != "" && err != nil {
			return fmt.Errorf("reading a file for NATS: %w", err)
		}
	}
	return nil
}

// Link is a connection to the broker, which mends itself for as long as it is open.
type Link struct {
	*nats.Conn
	js        jetstream.JetStream
	logger    *slog.Logger
	heartbeat atomic.Int64
	bucket    atomic.Pointer[jetstream.ObjectStore]
	// connections counts those that succeeded, where the client's own count includes any that a proxy accepted.
	connections atomic.Int64
	// complaints maps a message to the time at which it was last logged.
	complaints sync.Map
}

// Dial succeeds while the broker is down. It fails only on what the admin has given it.
func Dial(b Broker, name string, logger *slog.Logger) (*Link, error) {
	if err := b.Check(); err != nil {
		return nil, err
	}
	l := &Link{logger: logger.With("broker", b.String())}
	l.SetHeartbeat(DefaultHeartbeat)
	connected := func(*nats.Conn) {
		l.connections.Add(1)
		l.complaints.Clear()
		l.logger.Info("connected to the broker")
	}
	unreachable := func(_ *nats.Conn, err error) { l.Complain("the broker cannot be reached", err) }
	options := []nats.Option{
		nats.Name(name), nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(),
		nats.ReconnectWait(250 * time.Millisecond), nats.ReconnectJitter(100*time.Millisecond, 500*time.Millisecond),
		// A server that hangs must be left before the claims that depend on it are given up.
		nats.PingInterval(DefaultHeartbeat), nats.MaxPingsOutstanding(3),
		// A site that asks whether another is there must not hear itself.
		nats.NoEcho(),
		// What could not be sent is out of date by the time that it could.
		nats.ReconnectBufSize(-1),
		nats.ConnectHandler(connected), nats.ReconnectHandler(connected),
		nats.DisconnectErrHandler(unreachable), nats.ReconnectErrHandler(unreachable),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { l.Complain("the broker reported an error", err) }),
	}
	if b.Credentials != "" {
		options = append(options, nats.UserCredentials(b.Credentials))
	}
	if b.CA != "" {
		options = append(options, nats.RootCAs(b.CA))
	}
	if b.Cert != "" {
		options = append(options, nats.ClientCert(b.Cert, b.Key))
	}
	var err error
	if l.Conn, err = nats.Connect(b.URL, options...); err == nil {
		l.js, err = jetstream.New(l.Conn)
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to %s: %w", b, err)
	}
	return l, nil
}

// Connection changes whenever the link has been made again.
func (l *Link) Connection() int64 { return l.connections.Load() }

// Complain logs a trouble, if err is one, and for as long as it lasts repeats it once a minute.
func (l *Link) Complain(message string, err error) {
	if last, known := l.complaints.Load(message); err != nil && (!known || time.Since(last.(time.Time)) > time.Minute) {
		l.complaints.Store(message, time.Now())
		l.logger.Warn(message, "error", err)
	}
}

// SetHeartbeat sets the unit of Beats.
func (l *Link) SetHeartbeat(heartbeat time.Duration) { l.heartbeat.Store(int64(heartbeat)) }

// Beats returns the length of some heartbeats.
func (l *Link) Beats(count int) time.Duration {
	return time.Duration(l.heartbeat.Load() * int64(count))
}

// Pause waits for a heartbeat, and returns false if ctx ends first.
func (l *Link) Pause(ctx context.Context) bool {
	select {
	case <-time.After(l.Beats(1)):
		return true
	case <-ctx.Done():
		return false
	}
}

// Tell sends a message that may be lost without harm.
func (l *Link) Tell(subject string, message any) {
	if encoded, err := json.Marshal(message); err == nil {
		_ = l.Publish(subject, encoded)
	}
}

// Ask waits some heartbeats for an answer.
func Ask[Answer any](ctx context.Context, l *Link, subject string, question any, beats int) (answer Answer, err error) {
	encoded, err := json.Marshal(question)
	if err != nil {
		return answer, err
	}
	ctx, cancel := context.WithTimeout(ctx, l.Beats(beats))
	defer cancel()
	reply, err := l.RequestWithContext(ctx, subject, encoded)
	if err != nil {
		return answer, err
	}
	return answer, json.Unmarshal(reply.Data, &answer)
}

// Listen hands a subject's messages to handle, one at a time and in order. answer may be called later, or never.
func Listen[Message any](l *Link, subject string, handle func(message Message, answer func(any))) error {
	_, err := l.Subscribe(subject, func(msg *nats.Msg) {
		var message Message
		if err := json.Unmarshal(msg.Data, &message); err != nil {
			l.Complain("a message on "+subject+" cannot be read", err)
			return
		}
		handle(message, func(answer any) { l.Tell(msg.Reply, answer) })
	})
	return err
}
