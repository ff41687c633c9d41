package kit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/duipai-oj/duipai/judge/phrase"
	"github.com/duipai-oj/duipai/templates"
)

// scriptPrefix starts the names of the messages that every page hands to its scripts.
const scriptPrefix = "script."

// Locale is a language of the interface, with the templates that speak it.
type Locale struct {
	// ID is "en" or "zh", and Tag is the page's lang attribute.
	ID, Tag string
	// ScriptMessages is an attribute that holds a JSON object.
	ScriptMessages template.HTMLAttr
	// fixed has the messages that take no values, which need not go through the localizer.
	fixed     map[string]string
	localizer *i18n.Localizer
	templates *template.Template
	// parts has what repeated has rendered, by partKey.
	parts sync.Map
}

// LoadLocales returns the default first.
func LoadLocales() ([]*Locale, error) {
	assets, err := staticFiles()
	if err != nil {
		return nil, err
	}
	locales := []*Locale{{ID: "en", Tag: "en"}, {ID: "zh", Tag: "zh-CN"}}
	for _, l := range locales {
		if err := l.loadCatalogue(); err != nil {
			return nil, fmt.Errorf("loading the %s messages: %w", l.ID, err)
		}
		pages := template.New("").Funcs(l.functions(assets))
		l.templates, err = pages.ParseFS(templates.Files, "pages/*.html", "pages/*/*.html")
		if err != nil {
			return nil, fmt.Errorf("loading the pages: %w", err)
		}
	}
	return locales, nil
}

func (l *Locale) loadCatalogue() error {
	bundle := i18n.NewBundle(language.Make(l.ID))
	messages, err := ReadMessages(l.ID)
	if err != nil {
		return err
	}
	if err := bundle.AddMessages(language.Make(l.ID), messages...); err != nil {
		return err
	}
	forScripts := map[string]string{}
	l.fixed = make(map[string]string, len(messages))
	for _, message := range messages {
		if message.One == "" && !strings.Contains(message.Other, "{{") {
			l.fixed[message.ID] = message.Other
		}
		if name, ok := strings.CutPrefix(message.ID, scriptPrefix); ok {
			forScripts[name] = message.Other
		}
	}
	encoded, err := json.Marshal(forScripts)
	l.localizer = i18n.NewLocalizer(bundle, l.ID)
	attribute := `data-messages="` + template.HTMLEscapeString(string(encoded)) + `"`
	l.ScriptMessages = template.HTMLAttr(attribute) //nolint:gosec // It is escaped.
	return err
}

// ReadMessages joins the files in a language's folder.
func ReadMessages(id string) (messages []*i18n.Message, err error) {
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

// Translate fills a message with pairs of name and value. The value named Count chooses the plural form.
func (l *Locale) Translate(id string, pairs ...any) (string, error) {
	if text, found := l.fixed[id]; found {
		return text, nil
	}
	data := make(map[any]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		data[pairs[i]] = pairs[i+1]
	}
	return l.localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: data, PluralCount: data["Count"]})
}

// TagName falls back on the tag's own words, since a problem may bring any tag.
func (l *Locale) TagName(tag string) string { return cmp.Or(l.fixed["tag."+tag], tag) }

// Execute renders the named template.
func (l *Locale) Execute(name string, view any) (template.HTML, error) {
	var html strings.Builder
	if err := l.templates.ExecuteTemplate(&html, name, view); err != nil {
		return "", fmt.Errorf("rendering %s: %w", name, err)
	}
	return template.HTML(html.String()), nil //nolint:gosec // html/template has escaped it.
}

type partKey struct {
	name string
	view any
}

// repeated renders a part only once for each view, so it is for those that have few, such as a table's difficulties.
func (l *Locale) repeated(name string, view any) (template.HTML, error) {
	if html, found := l.parts.Load(partKey{name, view}); found {
		return html.(template.HTML), nil
	}
	html, err := l.Execute(name, view)
	if err != nil {
		return "", err
	}
	l.parts.Store(partKey{name, view}, html)
	return html, nil
}

// chooseLocale prefers the visitor's own choice, and then the browser's languages in their order.
func chooseLocale(locales []*Locale, chosen, acceptLanguage string) *Locale {
	id := phrase.Locale(chosen, acceptLanguage)
	return locales[slices.IndexFunc(locales, func(l *Locale) bool { return l.ID == id })]
}

// TagNames gives a tag's name in each language.
func (r *Request) TagNames(tag string) (names []string) {
	for _, l := range r.router.locales {
		names = append(names, l.TagName(tag))
	}
	return names
}
