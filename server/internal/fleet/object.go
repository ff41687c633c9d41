package fleet

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/duipai-oj/duipai/judge/blob"
)

const (
	// maxTries bounds the failures of one transfer while the broker is there.
	maxTries = 20
	// transfersAtOnce hides the round trips of many small files.
	transfersAtOnce = 4
	// bytesAtOnce has large files go one by one, or they could push each other out of the object store.
	bytesAtOnce = 1 << 20
)

// final is a failure that trying again would not mend.
type final struct{ error }

func (f final) Unwrap() error { return f.error }

// Finalf formats a Final.
func Finalf(format string, args ...any) error { return final{fmt.Errorf(format, args...)} }

// IsFinal also holds for a failure of this host's own disk.
func IsFinal(err error) bool {
	_, final := errors.AsType[final](err)
	_, ofFile := errors.AsType[*fs.PathError](err)
	_, ofLink := errors.AsType[*os.LinkError](err)
	return final || ofFile || ofLink || errors.Is(err, blob.ErrDamaged)
}

// Persist repeats a transfer until it succeeds, or cannot. Tries do not count while the broker is away.
func (l *Link) Persist(ctx context.Context, try func() error) error {
	for tries := 0; ; {
		err := try()
		if l.IsConnected() {
			tries++
		}
		if err == nil || IsFinal(err) || tries == maxTries || !l.Pause(ctx) {
			return err
		}
	}
}

// Each transfers files a few at a time, and stops at the first that fails.
func Each(ctx context.Context, refs []blob.Ref, transfer func(context.Context, blob.Ref) error) error {
	group, ctx := errgroup.WithContext(ctx)
	inFlight := semaphore.NewWeighted(bytesAtOnce)
	for _, ref := range refs {
		weight := min(max(ref.Size, bytesAtOnce/transfersAtOnce), bytesAtOnce)
		if err := inFlight.Acquire(ctx, weight); err != nil {
			return cmp.Or(group.Wait(), err)
		}
		group.Go(func() error {
			defer inFlight.Release(weight)
			return transfer(ctx, ref)
		})
	}
	return group.Wait()
}

func (l *Link) objects(ctx context.Context) (jetstream.ObjectStore, error) {
	if bucket := l.bucket.Load(); bucket != nil {
		return *bucket, nil
	}
	bucket, err := l.js.ObjectStore(ctx, FileBucket)
	if err == nil {
		l.bucket.Store(&bucket)
	}
	return bucket, err
}

// Holds reports whether the object store has a copy other than the damaged one. It may have lost that copy's start.
func (l *Link) Holds(ctx context.Context, hash, damaged string) bool {
	bucket, err := l.objects(ctx)
	if err != nil {
		return false
	}
	info, err := bucket.GetInfo(ctx, hash)
	return err == nil && info.NUID != damaged
}

// Upload puts content into the object store, in place of any copy that is there.
func (l *Link) Upload(ctx context.Context, ref blob.Ref, content io.Reader) error {
	bucket, err := l.objects(ctx)
	if err != nil {
		return err
	}
	if err := l.CheckRoom(ctx, ref.Size); err != nil {
		return err
	}
	if _, err = bucket.Put(ctx, jetstream.ObjectMeta{Name: ref.Hash}, content); err != nil {
		l.Discard(ctx, ref.Hash) // its name may have been stored without all of its content
	}
	return err
}

// UploadFile is Upload for a stored file.
func (l *Link) UploadFile(ctx context.Context, files *blob.Store, ref blob.Ref) error {
	file, err := files.Open(ref)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	return l.Upload(ctx, ref, file)
}

// Discard frees an object's room before its time. If that fails, its time will come.
func (l *Link) Discard(ctx context.Context, hash string) {
	if bucket, err := l.objects(ctx); err == nil {
		_ = bucket.Delete(ctx, hash)
	}
}

// Download has keep read an object. Unless that is what ref names, the reading ends in an error, and damaged identifies the copy.
func (l *Link) Download(ctx context.Context, ref blob.Ref, keep func(io.Reader) error) (damaged string, err error) {
	bucket, err := l.objects(ctx)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	patience := l.Beats(RedeliverAfter)
	stalled := time.AfterFunc(patience, cancel)
	defer stalled.Stop()
	object, err := bucket.Get(sliding{ctx, patience}, ref.Hash)
	if err != nil {
		return "", err
	}
	defer func() { _ = object.Close() }()
	info, err := object.Info()
	if err != nil {
		return "", err
	}
	hash, left := sha256.New(), ref.Size
	err = keep(readFunc(func(into []byte) (int, error) {
		stalled.Reset(patience)
		n, err := object.Read(into)
		hash.Write(into[:n])
		if left -= int64(n); left < 0 || errors.Is(err, io.EOF) && hex.EncodeToString(hash.Sum(nil)) != ref.Hash {
			return 0, fmt.Errorf("the object store's copy of %s has other content", ref.Hash)
		}
		return n, err
	}))
	if err != nil {
		return info.NUID, err
	}
	return "", nil
}

// sliding bounds each read and not the whole, which the client would otherwise cut off after five seconds.
type sliding struct {
	context.Context
	patience time.Duration
}

func (s sliding) Deadline() (time.Time, bool) { return time.Now().Add(s.patience), true }

type readFunc func([]byte) (int, error)

func (f readFunc) Read(into []byte) (int, error) { return f(into) }

// Unwrap decodes a parcel. fetch is called if it is in the object store.
func Unwrap(parcel Parcel, into any, fetch func(keep func(io.Reader) error) error) error {
	content := parcel.Inline
	if content == nil {
		err := fetch(func(r io.Reader) (err error) {
			content, err = io.ReadAll(r)
			return err
		})
		if err != nil {
			return err
		}
	}
	return json.Unmarshal(content, into)
}
