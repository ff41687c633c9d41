package fleet_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	natsd "github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/nats-io/nats.go"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/judge/builtin"
	"github.com/duipai-oj/duipai/judge/judgetest"
	"github.com/duipai-oj/duipai/judge/problem"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server"
	"github.com/duipai-oj/duipai/server/internal/fleet"
	. "github.com/duipai-oj/duipai/server/internal/site/sitetest"
)

const (
	heartbeat = 400 * time.Millisecond
	// patience is spent only by a test that fails.
	patience = 2 * time.Minute
)

// asStuckWorker, as its first argument, makes the test binary a worker that prints a line in mid-job, and goes no further.
const asStuckWorker = "as-stuck-worker"

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == asStuckWorker {
		judge.ServeOracle(Problems())
		j, err := judge.New(judge.Config{})
		if err == nil {
			err = server.RunWorker(context.Background(), server.WorkerConfig{
				Broker: server.Broker{URL: os.Args[2]}, CacheDir: os.Args[3], Judge: j, Name: "stuck", Languages: []string{"python"},
				Problems: withSum(func(p *problem.Problem) {
					p.ManyAnswers, p.Operations = true, hooked{p.Operations, func(context.Context) { fmt.Println("stuck"); select {} }}
				}),
			})
		}
		panic(err)
	}
	judgetest.Main(m, Problems())
}

// hooked calls a function before each check, which is in the middle of a job.
type hooked struct {
	problem.Operations
	hook func(context.Context)
}

func (h hooked) Check(ctx context.Context, in value.Input, expected, actual value.Value) (problem.Ruling, error) {
	h.hook(ctx)
	return h.Operations.Check(ctx, in, expected, actual)
}

func withSum(change func(*problem.Problem)) builtin.Library {
	problems := Problems()
	change(problems[0].Load())
	return problems
}

// gate holds the jobs on Sum until it is opened, or they are interrupted.
type gate struct{ entered, interrupted, open chan struct{} }

func newGate() gate {
	return gate{make(chan struct{}, 1000), make(chan struct{}, 1000), make(chan struct{})}
}

func (g gate) problems() builtin.Library {
	return withSum(func(p *problem.Problem) {
		p.ManyAnswers, p.Operations = true, hooked{p.Operations, func(ctx context.Context) {
			select {
			case <-g.open:
				return
			default:
				g.entered <- struct{}{}
			}
			select {
			case <-g.open:
			case <-ctx.Done():
				g.interrupted <- struct{}{}
			}
		}}
	})
}

func (g gate) fit(config *server.WorkerConfig) { config.Problems = g.problems() }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain until %s", what)
		}
	}
}

func await(t testing.TB, what string, signal <-chan struct{}) {
	t.Helper()
	select {
	case <-signal:
	case <-time.After(patience):
		t.Fatalf("waited in vain until %s", what)
	}
}

// broker is a real NATS server on loopback, behind a port that stays the test's own while the server is down.
type broker struct {
	t       testing.TB
	options natsd.Options
	url     string
	mu      sync.Mutex
	running *natsd.Server
}

func newBroker(t testing.TB) *broker {
	b := &broker{t: t, options: natsd.Options{Host: "127.0.0.1", Port: natsd.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true}}
	b.options.JetStreamMaxStore = 256 << 20 // less than a site asks for
	b.url = "nats://" + relay(t, func() net.Addr {
		b.mu.Lock()
		defer b.mu.Unlock()
		if b.running == nil {
			return nil
		}
		return b.running.Addr()
	})
	t.Cleanup(b.stop)
	return b
}

// relay forwards the connections to a new loopback port, and drops them while there is no target.
func relay(t testing.TB, target func() net.Addr) string {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	forward := func(front net.Conn) {
		defer func() { _ = front.Close() }()
		if addr, _ := target().(*net.TCPAddr); addr != nil {
			if back, err := net.DialTCP("tcp", nil, addr); err == nil {
				go func() { _, _ = io.Copy(back, front); _ = back.Close() }()
				_, _ = io.Copy(front, back)
			}
		}
	}
	go func() {
		for front, err := listener.Accept(); err == nil; front, err = listener.Accept() {
			go forward(front)
		}
	}()
	return listener.Addr().String()
}

func (b *broker) start() *broker {
	running, err := natsd.NewServer(b.options.Clone())
	must(b.t, err)
	running.Start()
	if !running.ReadyForConnections(time.Minute) {
		b.t.Fatal("the broker did not start")
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.running = running
	return b
}

func (b *broker) stop() {
	b.mu.Lock()
	running := b.running
	b.running = nil
	b.mu.Unlock()
	if running != nil {
		running.Shutdown()
		running.WaitForShutdown()
	}
}

func startCluster(t testing.TB) []*broker {
	var brokers []*broker
	var routes []*url.URL
	for i := range 3 {
		b := newBroker(t)
		b.options.ServerName = fmt.Sprint("node-", i)
		b.options.Cluster = natsd.ClusterOpts{Name: "test", Host: "127.0.0.1", Port: natsd.RANDOM_PORT, NoAdvertise: true}
		routes = append(routes, &url.URL{Scheme: "nats", Host: relay(t, func() net.Addr {
			b.mu.Lock()
			defer b.mu.Unlock()
			if b.running == nil {
				return nil
			}
			return b.running.ClusterAddr()
		})})
		brokers = append(brokers, b)
	}
	for i, b := range brokers {
		b.options.Routes = []*url.URL{routes[(i+1)%3], routes[(i+2)%3]}
		b.start()
	}
	return brokers
}

// rig is a site with no workers of its own, unless adjust gives it some.
type rig struct {
	*Site
	t              testing.TB
	admin, learner Client
	mu             sync.Mutex
	log            strings.Builder
}

func newRig(t testing.TB, brokerURL string, adjust ...func(*server.Config)) *rig {
	r := &rig{t: t}
	r.Site = Start(t, append([]func(*server.Config){func(config *server.Config) {
		config.Workers, config.StressAfter = 0, time.Hour
		config.Fleet = server.Fleet{Broker: server.Broker{URL: brokerURL}, Heartbeat: heartbeat}
		config.Logger = slog.New(slog.NewTextHandler(io.MultiWriter(t.Output(), r), nil))
	}}, adjust...)...)
	r.admin, r.learner = r.Admin("admin"), r.Learner("learner")
	return r
}

func (r *rig) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

// logged counts a text in what the site and its workers have logged.
func (r *rig) logged(text string) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Count(r.log.String(), text)
}

func (r *rig) awaitLog(text string, times int) {
	r.t.Helper()
	eventually(r.t, "the log has "+text, func() bool { return r.logged(text) >= times })
}

// work starts a worker with one slot for Python, and returns what drains it.
func (r *rig) work(adjust ...func(*server.WorkerConfig)) (drain func()) {
	config := server.WorkerConfig{
		Broker: r.Config.Fleet.Broker, Judge: r.Config.Judge, Problems: Problems(), Languages: []string{"python"},
		CacheDir: r.t.TempDir(), Grace: patience / 4, Logger: r.Config.Logger,
	}
	for _, change := range adjust {
		change(&config)
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.RunWorker(ctx, config) }()
	drain = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			r.t.Error(err)
		}
	})
	r.t.Cleanup(drain)
	return drain
}

// awaitWorker returns once a run succeeds.
func (r *rig) awaitWorker() {
	r.t.Helper()
	eventually(r.t, "a run is taken", func() bool { return r.learner.Call("POST /runs", Python(Largest, RightLargest)).Status == 200 })
}

// strand starts a worker in a process of its own, and returns what kills it once it is in the middle of a job on Sum.
func (r *rig) strand() (kill func()) {
	self, err := os.Executable()
	must(r.t, err)
	cmd := exec.CommandContext(r.t.Context(), self, asStuckWorker, r.Config.Fleet.Broker.URL, r.t.TempDir())
	cmd.Stderr = r.t.Output()
	stdout, err := cmd.StdoutPipe()
	must(r.t, err)
	must(r.t, cmd.Start())
	kill = sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	r.t.Cleanup(kill)
	stuck := make(chan struct{})
	go func() {
		if bufio.NewScanner(stdout).Scan() {
			close(stuck)
		}
	}()
	await(r.t, "the worker is in mid-job", stuck)
	return kill
}

// wantOnce checks that submissions to Sum are all accepted, and that each was counted once.
func (r *rig) wantOnce(paths ...string) {
	r.t.Helper()
	for _, path := range paths {
		r.learner.Await(path, "AC")
	}
	r.admin.Get("/problems/sum").Has("judged", fmt.Sprint(len(paths)))
}

// spy is the test's own connection to the broker.
type spy struct {
	jetstream.JetStream
	t testing.TB
}

func newSpy(t testing.TB, brokerURL string) spy {
	conn, err := nats.Connect(brokerURL, nats.Timeout(time.Minute))
	must(t, err)
	t.Cleanup(conn.Close)
	js, err := jetstream.New(conn, jetstream.WithDefaultTimeout(time.Minute))
	must(t, err)
	return spy{js, t}
}

// tap sees what is published from now on.
func (s spy) tap(subject string) *nats.Subscription {
	sub, err := s.Conn().SubscribeSync(subject)
	must(s.t, err)
	must(s.t, s.Conn().Flush())
	return sub
}

func next[Message any](t testing.TB, sub *nats.Subscription) (message Message) {
	t.Helper()
	msg, err := sub.NextMsg(patience)
	must(t, err)
	must(t, json.Unmarshal(msg.Data, &message))
	return message
}

func (s spy) info(stream string) *jetstream.StreamInfo {
	s.t.Helper()
	found, err := s.Stream(s.t.Context(), stream)
	must(s.t, err)
	return found.CachedInfo()
}

func (s spy) awaitEmptyQueues() {
	s.t.Helper()
	eventually(s.t, "all is acknowledged", func() bool { return s.info(fleet.JobStream).State.Msgs+s.info(fleet.ReportStream).State.Msgs == 0 })
}
