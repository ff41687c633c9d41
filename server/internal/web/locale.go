package web

import (
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/duipai-oj/duipai/templates"
)

// scriptPrefix starts the names of the messages that every page hands to its scripts.
const scriptPrefix = "script."

// locale is a language of the interface, with the templates that speak it.
type locale struct {
	// ID is "en" or "zh", and Tag is the page's lang attribute.
	ID, Tag string
	// ScriptMessages is a JSON object.
	ScriptMessages string
	localizer      *i18n.Localizer
	templates      *template.Template
}

// loadLocales returns the default first.
func loadLocales(assets *assets) ([]*locale, error) {
	locales := []*locale{{ID: "en", Tag: "en"}, {ID: "zh", Tag: "zh-CN"}}
	for _, l := range locales {
		if err := l.loadCatalogue(); err != nil {
			return nil, fmt.Errorf("loading the %s messages: %w", l.ID, err)
		}
		var err error
		l.templates, err = template.New("").Funcs(l.functions(assets)).ParseFS(templates.Files, "pages/*.html", "pages/*/*.html")
		if err != nil {
			return nil, fmt.Errorf("loading the pages: %w", err)
		}
	}
	return locales, nil
}

func (l *locale) loadCatalogue() error {
	bundle := i18n.NewBundle(language.Make(l.ID))
	messages, err := readMessages(l.ID)
	if err != nil {
		return err
	}
	if err := bundle.AddMessages(language.Make(l.ID), messages...); err != nil {
		return err
	}
	forScripts := map[string]string{}
	for _, message := range messages {
		if name, ok := strings.CutPrefix(message.ID, scriptPrefix); ok {
			forScripts[name] = message.Other
		}
	}
	encoded, err := json.Marshal(forScripts)
	l.localizer, l.ScriptMessages = i18n.NewLocalizer(bundle, l.ID), string(encoded)
	return err
}

// readMessages joins the files in a language's folder.
func readMessages(id string) (messages []*i18n.Message, err error) {
	names, _ := fs.Glob(templates.Files, "locales/"+id+"/*.toml") // the pattern is well formed
	for _, name := range names {
		data, err := templates.Files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		file, err := i18n.ParseMessageFileBytes(data, id+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		messages = append(messages, file.Messages...)
	}
	return messages, nil
}

// translate fills a message with pairs of name and value. The value named Count chooses the plural form.
func (l *locale) translate(id string, pairs ...any) (string, error) {
	data := make(map[any]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		data[pairs[i]] = pairs[i+1]
	}
	return l.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: data["Count"]})
}

// tagName falls back on the tag's own words, since a problem may bring any tag.
func (l *locale) tagName(tag string) string {
	if name, err := l.translate("tag." + tag); err == nil {
		return name
	}
	return tag
}

// chooseLocale prefers the visitor's own choice, and then the browser's languages in their order.
func chooseLocale(locales []*locale, chosen, acceptLanguage string) *locale {
	wanted := []string{chosen}
	tags, _, _ := language.ParseAcceptLanguage(acceptLanguage)
	for _, tag := range tags {
		base, _ := tag.Base()
		wanted = append(wanted, base.String())
	}
	for _, id := range wanted {
		for _, l := range locales {
			if l.ID == id {
				return l
			}
		}
	}
	return locales[0]
}
