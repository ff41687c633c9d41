package authoring

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/pack"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/store"
)

const maxAttachmentBytes = 32 << 20

func fileName(f pack.File) string { return f.Name }

// AddAttachment adds an image or a download to a draft, and returns it. Markdown links it by its bare name.
// If another file has the upload's name, this one gets a number, as in image-2.png.
func (s *Service) AddAttachment(
	ctx context.Context, viewer access.Viewer, slug string, upload Upload,
) (pack.File, error) {
	file, err := s.receiveAttachment(ctx, viewer, slug, upload)
	if err != nil {
		return pack.File{}, err
	}
	added := file
	err = s.store.Write(ctx, func(tx store.Tx) error {
		row, err := readDraft(tx.Queries, viewer, slug)
		if err != nil {
			return err
		}
		added.Name = nameAmong(row.Content.Package.Attachments, file)
		if err := checkName("file", added.Name); err != nil {
			return err
		}
		return editIn(tx, viewer, At{Slug: slug}, putAttachment(added))
	})
	return added, err
}

// nameAmong finds a name that is free, or else holds this very file. Names that differ only in case
// count as one, since they would overwrite each other when an export is unpacked on Windows or macOS.
func nameAmong(present []pack.File, file pack.File) string {
	extension := path.Ext(file.Name)
	stem, name := strings.TrimSuffix(file.Name, extension), file.Name
	for number := 2; ; number++ {
		at := slices.IndexFunc(present, func(other pack.File) bool { return strings.EqualFold(other.Name, name) })
		if at < 0 {
			return name
		}
		if present[at].Ref == file.Ref {
			return present[at].Name
		}
		name = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
}

// ReplaceAttachment is AddAttachment for a file that is meant to take the place of the one with its name.
func (s *Service) ReplaceAttachment(
	ctx context.Context, viewer access.Viewer, at At, upload Upload,
) (pack.File, error) {
	file, err := s.receiveAttachment(ctx, viewer, at.Slug, upload)
	if err != nil {
		return pack.File{}, err
	}
	return file, s.store.Write(ctx, func(tx store.Tx) error { return editIn(tx, viewer, at, putAttachment(file)) })
}

func (s *Service) receiveAttachment(
	ctx context.Context, viewer access.Viewer, slug string, upload Upload,
) (pack.File, error) {
	if _, err := s.openDraft(ctx, viewer, slug); err != nil {
		return pack.File{}, err
	}
	name := upload.baseName()
	if err := checkName("file", name); err != nil {
		return pack.File{}, err
	}
	ref, err := s.putDurably(&bounded{content: upload.Content, limit: maxAttachmentBytes})
	return pack.File{Name: name, Ref: ref}, err
}

func putAttachment(file pack.File) change {
	return attachmentChange(file.Name, func(p *pack.Package) error {
		p.Attachments = putNamed(p.Attachments, file, fileName)
		return nil
	})
}

// RemoveAttachment removes one of Draft.Attachments.
func (s *Service) RemoveAttachment(ctx context.Context, viewer access.Viewer, at At, name string) (Draft, error) {
	c := attachmentChange(name, func(p *pack.Package) (err error) {
		p.Attachments, err = removeNamed(p.Attachments, name, fileName)
		return err
	})
	c.detail = phrase.New("removed the attachment %s", "删除了附件 %s", name)
	return s.edit(ctx, viewer, at, c)
}

func attachmentChange(name string, apply func(*pack.Package) error) change {
	return edited("attachment "+name, phrase.New("the attachment %s", "附件 %s", name), apply)
}
