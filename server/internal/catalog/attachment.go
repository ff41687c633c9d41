package catalog

import (
	"context"
	"os"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// Attachments lists the images and downloads that the statement links by name.
func (e Entry) Attachments() []pack.File {
	if e.Package == nil {
		return nil
	}
	return e.Package.Attachments
}

// Attachment opens one for whoever may see the problem; the caller closes it. Whoever manages it gets the draft's, if that has
// the name. The content is whatever was uploaded, so a browser must never be let run it as a page.
func (s *Service) Attachment(ctx context.Context, viewer access.Viewer, slug, name string) (*os.File, error) {
	q := s.store.Read(ctx)
	return s.attachment(q, viewer, slug, name, RequireManager(q, viewer, slug) == nil)
}

func (s *Service) attachment(q store.Queries, viewer access.Viewer, slug, name string, draft bool) (*os.File, error) {
	entry, err := s.find(q, viewer, slug, draft)
	if err != nil {
		return nil, err
	}
	for _, file := range entry.Attachments() {
		if file.Name == name {
			return s.files.Open(file.Ref)
		}
	}
	if draft {
		return s.attachment(q, viewer, slug, name, false)
	}
	return nil, refusal.New(refusal.NotFound, "this problem has no attachment %q", "本题没有附件 %q", value.Abbreviate(name))
}
