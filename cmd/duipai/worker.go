package main

import (
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/duipai-oj/duipai/judge"
	"github.com/duipai-oj/duipai/problems"
	"github.com/duipai-oj/duipai/server"
)

func newWorker(g *globals) *cobra.Command {
	var config server.WorkerConfig
	cmd := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Judge for a site that runs with --nats",
		Args:  onlyFlags,
		RunE: func(cmd *cobra.Command, _ []string) error {
			config.Logger = g.logger(cmd)
			return work(cmd, config)
		},
	}
	flags := cmd.Flags()
	addBrokerFlags(flags, &config.Broker)
	flags.IntVar(&config.Slots, "workers", runtime.GOMAXPROCS(0), "how many jobs to judge at once")
	flags.StringVar(&config.Name, "name", "", "the `name` that admins see (default: the host's)")
	flags.StringSliceVar(&config.Languages, "languages", nil, "the `ids` of the only languages to offer (default: all that this host has)")
	flags.StringVar(&config.CacheDir, "cache", "", "the `folder` for test data (default: duipai-worker in the user's cache folder)")
	flags.Var(inMiB(&config.CacheBytes, server.DefaultCacheBytes), "cache-mib", "how many `MiB` of test data to keep")
	flags.DurationVar(&config.Grace, "grace", server.DefaultGrace, "how long the jobs in hand may take after SIGTERM")
	return cmd
}

// mebibytes is a flag that is typed in MiB, and kept in bytes.
type mebibytes int64

func inMiB(bytes *int64, initial int64) pflag.Value {
	*bytes = initial
	return (*mebibytes)(bytes)
}

func (m *mebibytes) Type() string   { return "MiB" }
func (m *mebibytes) String() string { return strconv.FormatInt(int64(*m)>>20, 10) }

func (m *mebibytes) Set(text string) error {
	count, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		return errors.New("it must be a whole number of MiB, such as 4096")
	}
	*m = mebibytes(count << 20)
	return nil
}

func addBrokerFlags(flags *pflag.FlagSet, broker *server.Broker) {
	flags.StringVar(&broker.URL, "nats", "", "the `URL` of the fleet's NATS server, or several with commas between them")
	flags.StringVar(&broker.Credentials, "nats-creds", "", "a NATS credentials `file`")
	flags.StringVar(&broker.CA, "nats-ca", "", "the PEM `file` of the authority that signed the NATS server's certificate")
	flags.StringVar(&broker.Cert, "nats-cert", "", "the PEM `file` of a client certificate for NATS")
	flags.StringVar(&broker.Key, "nats-key", "", "the PEM `file` of that certificate's key")
}

func addFleetFlags(flags *pflag.FlagSet, fleet *server.Fleet) {
	addBrokerFlags(flags, &fleet.Broker)
	flags.IntVar(&fleet.Replicas, "nats-replicas", 0, "how many NATS servers keep each stream (default: 3 in a cluster, else 1)")
	flags.Var(inMiB(&fleet.FileBytes, server.DefaultFileBytes), "nats-files-mib", "how many `MiB` of test data the NATS server may keep")
	flags.DurationVar(&fleet.Heartbeat, "nats-heartbeat", server.DefaultHeartbeat, "how often remote workers report; one that misses eight is lost")
}

func checkFleet(fleet server.Fleet) error {
	switch {
	case fleet.Broker == server.Broker{}:
		return nil
	case fleet.Broker.URL == "":
		return errors.New("credentials or certificates for NATS are given, but no --nats")
	case fleet.Replicas < 0 || fleet.Replicas > 5:
		return fmt.Errorf("--nats-replicas is %d, but must be between 1 and 5", fleet.Replicas)
	case fleet.FileBytes < 32<<20:
		return fmt.Errorf("--nats-files-mib is %d, but must be 32 or more", fleet.FileBytes>>20)
	case fleet.Heartbeat < 100*time.Millisecond || fleet.Heartbeat > time.Minute:
		return fmt.Errorf("--nats-heartbeat is %v, but must be between 100ms and 1m", fleet.Heartbeat)
	}
	return fleet.Broker.Check()
}

// onlyFlags does not repeat a stray argument, as cobra.NoArgs would: it may be a URL with a password.
func onlyFlags(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("`%[1]s` takes only flags; see `%[1]s --help`", cmd.CommandPath())
	}
	return nil
}

func work(cmd *cobra.Command, config server.WorkerConfig) (err error) {
	switch {
	case config.Broker.URL == "":
		return errors.New("name the broker with --nats, such as --nats nats://127.0.0.1:4222, and start the site with the same")
	case config.Slots < 1:
		return fmt.Errorf("--workers is %d, but must be 1 or more", config.Slots)
	case config.CacheBytes < 1:
		return fmt.Errorf("--cache-mib is %d, but must be 1 or more", config.CacheBytes>>20)
	case config.Grace <= 0:
		return fmt.Errorf("--grace is %v, but must be more than 0", config.Grace)
	}
	if err := config.Broker.Check(); err != nil {
		return err
	}
	if config.Judge, err = judge.New(judge.Config{BuiltIns: problems.All(), Logger: config.Logger}); err != nil {
		return fmt.Errorf("starting the judge: %w", err)
	}
	defer config.Judge.Close()
	if isolation := config.Judge.Isolation(); isolation.Available {
		_, _ = fmt.Fprintf(cmd.OutOrStdout(), "Duipai will judge for the site on %s\nWorkers: %d. Isolation: %s\n"+
			"Preparing the languages, which takes about a minute the first time.\n", config.Broker, config.Slots, isolation.Summary.En)
	}
	// Only a language that has passed its self-test is offered.
	config.Judge.Warm(cmd.Context())
	config.Problems = problems.All()
	return server.RunWorker(cmd.Context(), config)
}
