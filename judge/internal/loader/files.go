package loader

import (
	"context"
	"errors"

	"github.com/duipai-oj/duipai/judge/blob"
	"github.com/duipai-oj/duipai/judge/internal/runner"
	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/judge/problem"
)

// RelyOnFiles has the audit of ctx see to it that a loaded problem's stored tests are whole, before a failure stands.
func RelyOnFiles(ctx context.Context, p *problem.Problem) {
	if o, isLoaded := p.Operations.(*operations); isLoaded {
		runner.RelyOn(ctx, o, o.checkFiles)
	}
}

func (o *operations) checkFiles() error {
	for _, ref := range o.testFiles {
		if err := checkFile(o.files, ref); err != nil {
			return err
		}
	}
	return nil
}

func checkFile(files *blob.Store, ref blob.Ref) error {
	err := files.Check(ref)
	if errors.Is(err, blob.ErrDamaged) {
		return &runner.HostError{Cause: phrase.New(
			"the stored file %s is damaged; restore it from a backup",
			"存储的文件 %s 已损坏；请从备份中恢复", files.Path(ref))}
	}
	if err != nil {
		return &runner.HostError{Cause: phrase.New(
			"a problem's stored file cannot be read; restore it from a backup: %v",
			"无法读取题目所存储的文件，请从备份中恢复：%v", err)}
	}
	return nil
}
