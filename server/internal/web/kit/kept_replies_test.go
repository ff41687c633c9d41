package kit

import (
	"strconv"
	"testing"
	"time"
)

func replyOfSize(bytes int) keptReply {
	reply := keptReply{heldReply: &heldReply{}, at: time.Now()}
	reply.body.Write(make([]byte, bytes))
	return reply
}

func TestKeptRepliesStayWithinTheirBytes(t *testing.T) {
	const size, fitting = 1 << 20, maxKeptBytes >> 20
	replies := newKeptReplies()
	for i := range 3 * fitting {
		replies.add(strconv.Itoa(i), replyOfSize(size))
	}
	for i := range 3 * fitting {
		if _, found := replies.find(strconv.Itoa(i)); found != (i >= 2*fitting) {
			t.Errorf("reply %d of %d is kept: %t", i, 3*fitting, found)
		}
	}
}

func TestKeptRepliesEndWithTheirSessionOrTheirHour(t *testing.T) {
	old, token, welcome, others := replyOfSize(1), replyOfSize(1), replyOfSize(1), replyOfSize(1)
	old.at = time.Now().Add(-replyLifetime)
	token.session, welcome.opened, others.session = "mine", "mine", "theirs"
	replies := newKeptReplies()
	replies.add("old", old)
	replies.add("token", token)
	replies.add("welcome", welcome)
	replies.add("others", others)
	replies.forget("mine")
	for _, digest := range []string{"old", "token", "welcome", "others"} {
		if _, found := replies.find(digest); found != (digest == "others") {
			t.Errorf("%s is kept: %t", digest, found)
		}
	}
}
