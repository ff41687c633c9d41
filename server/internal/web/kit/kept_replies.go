package kit

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	// replyLifetime is how long a reload shows a reply again. Replies may hold passwords, so they stay in memory.
	replyLifetime = time.Hour
	maxReplies    = 2048
	// maxKeptBytes holds the slips of the largest class many times over.
	maxKeptBytes = 16 << 20
)

// keptReply answers a post that comes again.
type keptReply struct {
	*heldReply
	// session is the only one that may see it, unless a visitor sent the form. opened is one that it starts.
	session, opened string
	pageKey         string
	at              time.Time
}

// keptReplies are the latest replies, by the digest of their post.
type keptReplies struct {
	guard    sync.Mutex
	byDigest *simplelru.LRU[string, keptReply]
	bytes    int
}

func newKeptReplies() *keptReplies {
	k := &keptReplies{}
	dropped := func(_ string, reply keptReply) { k.bytes -= reply.size() }
	k.byDigest, _ = simplelru.NewLRU(maxReplies, dropped) // It fails only for a size below one.
	return k
}

func (k *keptReplies) find(digest string) (keptReply, bool) {
	k.guard.Lock()
	defer k.guard.Unlock()
	k.dropOldestWhile(func(oldest keptReply) bool { return time.Since(oldest.at) >= replyLifetime })
	return k.byDigest.Peek(digest)
}

// add takes a digest that find has not found.
func (k *keptReplies) add(digest string, reply keptReply) {
	k.guard.Lock()
	defer k.guard.Unlock()
	k.bytes += reply.size()
	k.dropOldestWhile(func(keptReply) bool { return k.bytes > maxKeptBytes })
	k.byDigest.Add(digest, reply)
}

func (k *keptReplies) dropOldestWhile(unwanted func(oldest keptReply) bool) {
	for {
		digest, oldest, found := k.byDigest.GetOldest()
		if !found || !unwanted(oldest) {
			return
		}
		k.byDigest.Remove(digest)
	}
}

// forget drops the replies that a session has had, and the one that started it.
func (k *keptReplies) forget(session string) {
	k.guard.Lock()
	defer k.guard.Unlock()
	for _, digest := range k.byDigest.Keys() {
		reply, _ := k.byDigest.Peek(digest)
		if reply.session == session || reply.opened == session {
			k.byDigest.Remove(digest)
		}
	}
}

// ForgetReplies drops the replies that were kept for the session, which may hold passwords.
func (r *Request) ForgetReplies() {
	if session := r.Cookie(SessionCookie); session != "" {
		r.router.formReplies.forget(session)
		r.router.scriptReplies.forget(session)
	}
}
