package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

// judgingNice keeps pages quick while every worker is busy, yet leaves judging a quarter of a contested core.
const judgingNice = 5

type serveFlags struct {
	addr           string
	metricsAddr    string
	workers        int
	maxQueue       int
	fleet          server.Fleet
	rateLimit      bool
	trustedProxies []string
}

func newServe(g *globals) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the site",
		Args:  onlyFlags,
		RunE:  func(cmd *cobra.Command, _ []string) error { return serve(cmd, g, flags) },
	}
	cmd.Flags().StringVar(&flags.addr, "addr", "127.0.0.1:8080", "the `host:port` to listen on; port 0 picks a free one")
	cmd.Flags().StringVar(&flags.metricsAddr, "metrics-addr", "", "a `host:port` on which to serve /metrics to anyone who can reach it")
	cmd.Flags().IntVar(&flags.workers, "workers", runtime.GOMAXPROCS(0), "how many jobs to judge at once; with 0 and no --nats, submissions stay queued")
	cmd.Flags().IntVar(&flags.maxQueue, "max-queue", server.DefaultMaxQueue, "how many submissions may wait for a worker, and how many runs; more get 429")
	cmd.Flags().BoolVar(&flags.rateLimit, "rate-limit", true, "throttle each account's sign-ins, runs and submissions")
	cmd.Flags().StringSliceVar(&flags.trustedProxies, "trusted-proxies", nil, "the `addresses` or networks whose X-Forwarded-For is believed")
	addFleetFlags(cmd.Flags(), &flags.fleet)
	return cmd
}

func serve(cmd *cobra.Command, g *globals, flags serveFlags) (err error) {
	if flags.workers < 0 {
		return fmt.Errorf("--workers is %d, but must be 0 or more", flags.workers)
	}
	if flags.maxQueue < 1 {
		return fmt.Errorf("--max-queue is %d, but must be 1 or more", flags.maxQueue)
	}
	if err := checkFleet(flags.fleet); err != nil {
		return err
	}
	dataDir, err := g.dataDir(cmd)
	if err != nil {
		return err
	}
	logger := g.logger(cmd)
	// Workers make tests in this process, and a page must not queue behind them for one of Go's threads.
	runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + flags.workers)
	j, err := judge.New(judge.Config{BuiltIns: problems.All(), Logger: logger, Nice: judgingNice})
	if err != nil {
		return fmt.Errorf("starting the judge: %w", err)
	}
	defer j.Close()
	var warming sync.WaitGroup
	defer warming.Wait()
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()

	site, err := server.Open(ctx, server.Config{
		DataDir: dataDir, Problems: problems.All(), Judge: j, Workers: flags.workers, MaxQueue: flags.maxQueue, Fleet: flags.fleet,
		NoRateLimit: !flags.rateLimit, TrustedProxies: flags.trustedProxies, Logger: logger,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.Close()) }()
	setupPath, err := site.SetupPath(ctx)
	if err != nil {
		return err
	}
	stopMetrics, err := serveMetrics(cmd, site, flags.metricsAddr, logger)
	if err != nil {
		return err
	}
	defer stopMetrics()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", flags.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another host:port with --addr", err)
	}
	if flags.workers > 0 {
		warming.Go(func() { j.Warm(ctx) })
	}
	_, _ = fmt.Fprint(cmd.OutOrStdout(), greeting(listener.Addr(), setupPath, flags.workers, j.Isolation(), flags.fleet.Broker))
	return site.Serve(ctx, listener)
}

func greeting(addr net.Addr, setupPath string, workers int, isolation judge.Isolation, broker server.Broker) string {
	home, reach := "http://"+addr.String(), ""
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		home, reach = "http://"+net.JoinHostPort("127.0.0.1", strconv.Itoa(tcp.Port)), " and on every other address of this host"
	}
	lines := []string{"Duipai is serving on " + home + reach}
	if broker.URL != "" {
		lines = append(lines, fmt.Sprintf("Fleet: every `duipai worker` on the broker %s takes jobs.", broker))
	}
	switch {
	case broker.URL != "" && workers == 0:
	case broker.URL != "" && !isolation.Available:
		lines = append(lines, isolation.Summary.En+" The fleet alone will judge.")
	case workers == 0:
		lines = append(lines, "No workers: submissions stay queued, and runs are refused.")
	case isolation.Available:
		lines = append(lines, fmt.Sprintf("Workers: %d. Isolation: %s", workers, isolation.Summary.En))
	default:
		lines = append(lines, isolation.Summary.En+" Runs and submissions are refused.")
	}
	if workers > 0 && !isolation.Remedy.IsZero() {
		lines = append(lines, isolation.Remedy.En)
	}
	if setupPath != "" {
		lines = append(lines, "Make the first admin with this one-time link: "+home+setupPath)
	}
	return strings.Join(lines, "\n") + "\n"
}
