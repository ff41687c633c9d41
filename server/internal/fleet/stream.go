package fleet

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Post returns once JetStream has stored a message. Posting it again with the same token stores no second one.
func (l *Link) Post(ctx context.Context, subject, token string, message any) error {
	if !l.IsConnected() {
		return nats.ErrDisconnected
	}
	encoded, err := json.Marshal(message)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, l.Beats(RedeliverAfter))
	defer cancel()
	_, err = l.js.Publish(ctx, subject, encoded, jetstream.WithMsgID(token))
	return err
}

// Source pulls from a work queue, through a consumer that it makes again whenever the broker may have lost it.
type Source struct {
	link                  *Link
	stream, name, subject string

	mu       sync.Mutex
	consumer jetstream.Consumer
	// madeIn tells the connection and the heartbeat with which consumer was made.
	madeIn [2]int64
}

// JobsFor is the source of a pool's jobs.
func (l *Link) JobsFor(pool string) *Source {
	return &Source{link: l, stream: JobStream, name: pool, subject: Jobs + pool}
}

// Reports is the source of the site's reports.
func (l *Link) Reports() *Source {
	return &Source{link: l, stream: ReportStream, name: "site", subject: Reports}
}

// Open makes sure that the consumer exists.
func (s *Source) Open(ctx context.Context) (jetstream.Consumer, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := [2]int64{s.link.Connection(), s.link.heartbeat.Load()}
	if s.consumer != nil && s.madeIn == now {
		return s.consumer, nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.link.Beats(LostAfter))
	defer cancel()
	consumer, err := s.link.js.CreateOrUpdateConsumer(ctx, s.stream, jetstream.ConsumerConfig{
		Durable: s.name, FilterSubject: s.subject, AckPolicy: jetstream.AckExplicitPolicy, AckWait: s.link.Beats(RedeliverAfter),
		MaxAckPending: -1, MaxWaiting: 1 << 16, InactiveThreshold: Retention,
	})
	if err != nil {
		return nil, err
	}
	s.consumer, s.madeIn = consumer, now
	return consumer, nil
}

// Next waits out any trouble, and returns nil only when ctx has ended. What cannot be read into message is dropped.
func (s *Source) Next(ctx context.Context, message any) jetstream.Msg {
	for ctx.Err() == nil {
		msg, err := s.pull(ctx)
		if msg != nil {
			if err = json.Unmarshal(msg.Data(), message); err == nil {
				return msg
			}
			_ = msg.Term()
		}
		if err != nil && ctx.Err() == nil {
			if s.link.IsConnected() {
				s.link.Complain("pulling from "+s.stream, err)
			}
			s.link.Pause(ctx)
		}
	}
	return nil
}

// pull waits only briefly, since a request that a broker had when it died is never answered.
func (s *Source) pull(ctx context.Context) (jetstream.Msg, error) {
	consumer, err := s.Open(ctx)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, s.link.Beats(3))
	defer cancel()
	msg, err := consumer.Next(jetstream.FetchContext(ctx))
	if err == nil || errors.Is(err, nats.ErrTimeout) || ctx.Err() != nil {
		return msg, nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.consumer == consumer {
		s.consumer = nil
	}
	return nil, err
}
