package catalog

import (
	"context"
	"os"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/value"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
)

// Attachments lists the images and downloads that the viewer may have. The Markdown links them by name.
func (e Entry) Attachments() []pack.File { return e.Package.Attachments }

// Attachment opens one for whoever may see the problem; the caller closes it. Whoever manages it gets the draft's, if that has
// the name. The content is whatever was uploaded, so a browser must never be let run it as a page.
func (s *Service) Attachment(ctx context.Context, viewer access.Viewer, slug, name string) (*os.File, error) {
	finds := []func(context.Context, access.Viewer, string) (Entry, error){s.Problem}
	if RequireManager(s.store.Read(ctx), viewer, slug) == nil {
		finds = append(finds[:0], s.FindDraft, s.FindManaged)
	}
	for _, find := range finds {
		entry, err := find(ctx, viewer, slug)
		if err != nil {
			return nil, err
		}
		if file, found := entry.attachment(name); found {
			return s.files.Open(file.Ref)
		}
	}
	return nil, s.noSuchAttachment(ctx, viewer, slug, name)
}

func (e Entry) attachment(name string) (pack.File, bool) {
	for _, file := range e.Attachments() {
		if file.Name == name {
			return file, true
		}
	}
	return pack.File{}, false
}

// noSuchAttachment says the same of every name, so that the names of an editorial's files cannot be guessed.
func (s *Service) noSuchAttachment(ctx context.Context, viewer access.Viewer, slug, name string) error {
	entry, err := s.Problem(ctx, viewer, slug)
	if err != nil {
		return err
	}
	name = value.Abbreviate(name)
	if entry.Sight.Editorial.IsOpen() {
		return refusal.New(refusal.NotFound, "this problem has no attachment %q", "本题没有附件 %q", name)
	}
	return refusal.New(refusal.NotFound, "the statement has no attachment %q; %s", "题面没有附件 %q；%s",
		name, entry.Sight.Editorial.Why("the editorial's files", "题解的附件"))
}
