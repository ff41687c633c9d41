package practice

import (
	"regexp"

	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

var slugLike = regexp.MustCompile(`^[a-z0-9-]*[a-z][a-z0-9-]*$`)

// Slugs takes each text for the slug of the one problem that has it as its title or number. Any other text stays, and
// so does one that looks like a slug: it may be that of a problem which the viewer can no longer see.
func (s Shelf) Slugs(typed []string) []string {
	slugs, names := make([]string, len(typed)), s.slugsByName()
	for i, text := range typed {
		slugs[i] = setting.Trim(text)
		if slugLike.MatchString(slugs[i]) || s.find(slugs[i]) != nil {
			continue
		}
		if named := names.named(text); len(named) == 1 {
			slugs[i] = named[0]
		}
	}
	return slugs
}
