package fleet

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The streams. FileStream holds the object store FileBucket.
const (
	JobStream    = "DUIPAI_JOBS"
	ReportStream = "DUIPAI_REPORTS"
	FileBucket   = "DUIPAI_FILES"
	FileStream   = "OBJ_" + FileBucket
)

const (
	// Retention is how long the broker keeps anything. No claim lasts as long, and a file is put there again when it is wanted.
	Retention = time.Hour
	// DefaultFileBytes bounds the object store.
	DefaultFileBytes = 4 << 30
	// queueBytes is set aside for the jobs and again for the reports, since a broker that files have filled would take neither.
	queueBytes = 32 << 20
)

// Storage is what a site asks of the broker.
type Storage struct {
	// Replicas is how many servers keep each stream. The default is three in a cluster, and otherwise one.
	Replicas int
	// FileBytes bounds the object store. The default is DefaultFileBytes.
	FileBytes int64
}

// Provide makes the streams and the object store, or brings them up to date.
func (l *Link) Provide(ctx context.Context, storage Storage) error {
	replicas := storage.Replicas
	if replicas == 0 {
		if replicas = 1; l.ConnectedClusterName() != "" {
			replicas = 3
		}
	}
	ctx, cancel := context.WithTimeout(ctx, l.Beats(LostAfter))
	defer cancel()
	queue := func(name, subject string) jetstream.StreamConfig {
		return jetstream.StreamConfig{
			Name: name, Subjects: []string{subject}, Retention: jetstream.WorkQueuePolicy, MaxBytes: queueBytes, Discard: jetstream.DiscardNew,
		}
	}
	// This is the stream that CreateObjectStore would make, but that one refuses new files when it is full, for up to an hour.
	files := jetstream.StreamConfig{
		Name: FileStream, Subjects: []string{"$O." + FileBucket + ".C.>", "$O." + FileBucket + ".M.>"}, AllowRollup: true, AllowDirect: true,
		MaxBytes: cmp.Or(storage.FileBytes, DefaultFileBytes), Discard: jetstream.DiscardOld,
	}
	for _, stream := range []jetstream.StreamConfig{queue(JobStream, Jobs+"*"), queue(ReportStream, Reports), files} {
		stream.MaxAge, stream.Replicas = Retention, replicas
		if err := l.provide(ctx, stream); errors.Is(err, nats.ErrNoResponders) {
			return errors.New("the broker has no JetStream; start it with --jetstream")
		} else if err != nil {
			return fmt.Errorf("making the stream %s with --nats-replicas %d: %w", stream.Name, replicas, err)
		}
	}
	return nil
}

// provide leaves alone a stream that was made to the same order, since a broker that is short of room refuses even an update that changes nothing.
func (l *Link) provide(ctx context.Context, stream jetstream.StreamConfig) error {
	stream.Description = "Made by Duipai to the order " + digest(stream)
	found, err := l.js.Stream(ctx, stream.Name)
	if err == nil && found.CachedInfo().Config.Description == stream.Description {
		return nil
	} else if err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	if _, err = l.js.CreateOrUpdateStream(ctx, stream); !lacksRoom(err) {
		return err
	}
	for lacksRoom(err) && stream.MaxBytes > queueBytes {
		stream.MaxBytes /= 2
		_, err = l.js.CreateOrUpdateStream(ctx, stream)
	}
	// A cluster may grant all of its room, not yet knowing what it has just given to the queues.
	if err == nil {
		stream.MaxBytes /= 2
		l.logger.Warn("the broker has less room than --nats-files-mib", "stream", stream.Name, "mib", stream.MaxBytes>>20)
		_, err = l.js.UpdateStream(ctx, stream)
	}
	return err
}

// lacksRoom reads the text, since a cluster gives one code for every reason why it cannot place a stream.
func lacksRoom(err error) bool {
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && (strings.Contains(refusal.Description, "insufficient storage") || strings.Contains(refusal.Description, "max stream bytes"))
}

// CheckRoom refuses what must be in the object store all at once, if it could push out its own start.
func (l *Link) CheckRoom(ctx context.Context, size int64) error {
	const alwaysFits = 1 << 20
	if size <= alwaysFits {
		return nil
	}
	stream, err := l.js.Stream(ctx, FileStream)
	if err != nil {
		return err
	}
	if room := stream.CachedInfo().Config.MaxBytes; size > room/2 {
		return Finalf("%.1f MiB must pass through the broker at once, which is over half of its %d MiB for files; "+
			"give it room, and raise `duipai serve --nats-files-mib`", float64(size)/(1<<20), room>>20)
	}
	return nil
}
