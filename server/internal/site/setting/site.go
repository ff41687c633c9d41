package setting

import (
	"cmp"
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/server/internal/access"
	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/audit"
	"github.com/duipai-oj/duipai/server/internal/store"
)

// maxNameLength bounds the name of the site and that of its sign-in provider, in characters.
const maxNameLength = 40

// maxContactLength bounds the contact, in characters.
const maxContactLength = 200

const (
	nameKey         = "site_name"
	registrationKey = "registration"
	contactKey      = "contact"
	closed          = "closed"
)

// Site is what anyone may know of the settings.
type Site struct {
	Name             string `json:"name" doc:"Empty until an admin chooses one."`
	TimeZone         string `json:"time_zone" doc:"Where days, weeks and months begin, such as Asia/Shanghai."`
	RegistrationOpen bool   `json:"registration_open"`
	Contact          string `json:"contact" doc:"Whom to ask for a new password. The sign-in page shows it."`
}

// Site returns the settings.
func (s *Service) Site(ctx context.Context) (Site, error) { return SiteIn(s.store.Read(ctx)) }

// SiteIn is Site within the caller's transaction.
func SiteIn(q store.Queries) (Site, error) {
	chosen, err := q.Settings(nameKey, ZoneKey, registrationKey, contactKey)
	return Site{
		Name: chosen[nameKey], TimeZone: cmp.Or(chosen[ZoneKey], "UTC"),
		RegistrationOpen: chosen[registrationKey] != closed, Contact: chosen[contactKey],
	}, err
}

// SiteChange leaves alone what is nil.
type SiteChange struct {
	Name             *string `json:"name,omitempty" form:"name"`
	TimeZone         *string `json:"time_zone,omitempty" form:"time_zone"`
	Contact          *string `json:"contact,omitempty" form:"contact"`
	RegistrationOpen *bool   `json:"registration_open,omitempty" form:"registration_open"`
}

// ChangeSite applies all of a change or none, for an admin.
func (s *Service) ChangeSite(ctx context.Context, viewer access.Viewer, change SiteChange) (site Site, err error) {
	if err := viewer.RequireAdmin(); err != nil {
		return Site{}, err
	}
	err = s.store.Write(ctx, func(tx store.Tx) error {
		was, err := SiteIn(tx.Queries)
		if err != nil {
			return err
		}
		if site, err = change.appliedTo(was); err != nil {
			return err
		}
		for i, now := range site.stored() {
			if now == was.stored()[i] {
				continue
			}
			if err := tx.SetSetting(now.key, now.value); err != nil {
				return err
			}
			if err := audit.Record(tx, viewer, audit.Setting, "", now.told); err != nil {
				return err
			}
		}
		return nil
	})
	return site, err
}

func (c SiteChange) appliedTo(site Site) (_ Site, err error) {
	if c.Name != nil {
		if site.Name, err = cleanName(*c.Name, "name"); err != nil {
			return Site{}, err
		}
	}
	if c.TimeZone != nil {
		zone, err := ParseZone(*c.TimeZone)
		if err != nil {
			return Site{}, err
		}
		site.TimeZone = zone.String()
	}
	if c.Contact != nil {
		site.Contact, err = cleanContact(*c.Contact)
		if err != nil {
			return Site{}, err
		}
	}
	site.RegistrationOpen = *cmp.Or(c.RegistrationOpen, &site.RegistrationOpen)
	return site, nil
}

// choice is one setting as it is stored, and as the audit log tells of it.
type choice struct {
	key, value string
	told       phrase.Text
}

func (s Site) stored() [4]choice {
	registration := choice{registrationKey, "open", phrase.New("opened registration", "开放了注册")}
	if !s.RegistrationOpen {
		registration = choice{registrationKey, closed, phrase.New("closed registration", "关闭了注册")}
	}
	return [4]choice{
		{nameKey, s.Name, phrase.New("named the site “%s”", "将站点名称设为“%s”", cmp.Or(s.Name, "Duipai"))},
		{ZoneKey, s.TimeZone, phrase.New("set the time zone to %s", "将时区设为 %s", s.TimeZone)},
		registration,
		{contactKey, s.Contact, phrase.New("set whom to ask for a password to “%s”", "将重设密码的联系人设为“%s”", s.Contact)},
	}
}

// Trim also drops what is pasted unseen, such as a byte order mark.
func Trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

// OneLine tidies what was typed, and reports whether it is plain text of at most so many characters.
func OneLine(typed string, most int) (string, bool) {
	line := strings.Join(strings.Fields(Trim(typed)), " ")
	plain := utf8.ValidString(line) && !strings.ContainsFunc(line, unicode.IsControl)
	return line, plain && utf8.RuneCountInString(line) <= most
}

func cleanContact(typed string) (string, error) {
	contact, ok := OneLine(typed, maxContactLength)
	if !ok {
		return "", refusal.New(refusal.Invalid,
			"whom to ask must be text of at most %d characters", "联系人须为不超过 %d 个字符的文字", maxContactLength).At("contact")
	}
	return contact, nil
}

func cleanName(typed, field string) (string, error) {
	name, ok := OneLine(typed, maxNameLength)
	if !ok {
		return "", refusal.New(refusal.Invalid, "a name must be text of at most %d characters", "名称须为不超过 %d 个字符的文字", maxNameLength).At(field)
	}
	return name, nil
}
