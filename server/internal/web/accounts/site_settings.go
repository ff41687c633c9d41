package web

import (
	"cmp"
	"net/http"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
)

const siteSettingsPath = "/admin/site"

type siteSettingsView struct {
	Site     setting.Site
	Provider setting.Provider
	// Configured says that a provider is stored, whatever the form holds.
	Configured                   bool
	RedirectURI                  string
	SiteRefused, ProviderRefused *refusal.Error
}

// siteSettingsPage shows what is stored, after keep has put back what was typed.
func (p *pages) siteSettingsPage(r *request, keep func(*siteSettingsView)) (page, error) {
	site, siteErr := p.Settings.Site(r.ctx())
	provider, err := p.Settings.Provider(r.ctx())
	view := siteSettingsView{Site: site, Provider: provider, Configured: provider.Issuer != ""}
	view.Provider.SiteURL = cmp.Or(provider.SiteURL, r.origin())
	view.RedirectURI = view.Provider.SiteURL + setting.CallbackPath
	keep(&view)
	return page{template: "admin-site", view: view, address: siteSettingsPath}, cmp.Or(r.viewer.RequireAdmin(), siteErr, err)
}

func (r *request) origin() string {
	if r.isSecure() {
		return "https://" + r.Request.Host
	}
	return "http://" + r.Request.Host
}

func (p *pages) showSiteSettings(r *request) error {
	shown, err := p.siteSettingsPage(r, func(*siteSettingsView) {})
	if err != nil {
		return err
	}
	return r.sendPage(http.StatusOK, shown)
}

func (p *pages) changeSiteSettings(r *request) error {
	typed := setting.Site{Name: r.PostForm("name"), TimeZone: r.PostForm("time_zone"), RegistrationOpen: r.PostForm("registration_open") != ""}
	change := setting.SiteChange{Name: &typed.Name, TimeZone: &typed.TimeZone, RegistrationOpen: &typed.RegistrationOpen}
	if contact, given := r.GetPostForm("contact"); given {
		typed.Contact, change.Contact = contact, &contact
	}
	if _, err := p.Settings.ChangeSite(r.ctx(), r.viewer, change); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return p.siteSettingsPage(r, func(view *siteSettingsView) { view.Site, view.SiteRefused = typed, refused })
		})
	}
	return r.done(siteSettingsPath, "done.saved", 0)
}

func (p *pages) setSignInProvider(r *request) error {
	typed := setting.Provider{
		Name: r.PostForm("provider_name"), Issuer: r.PostForm("issuer"), ClientID: r.PostForm("client_id"),
		SiteURL: r.PostForm("site_url"), AlwaysAdmits: r.PostForm("always_admits") != "",
	}
	if _, err := p.Settings.SetProvider(r.ctx(), r.viewer, typed, r.PostForm("client_secret")); err != nil {
		return r.refuseForm(err, func(refused *refusal.Error) (page, error) {
			return p.siteSettingsPage(r, func(view *siteSettingsView) {
				typed.HasSecret = view.Provider.HasSecret
				view.Provider, view.ProviderRefused = typed, refused
			})
		})
	}
	return r.done(siteSettingsPath, "done.provider", 0)
}

func (p *pages) removeSignInProvider(r *request) error {
	if err := p.Settings.RemoveProvider(r.ctx(), r.viewer); err != nil {
		return err
	}
	return r.done(siteSettingsPath, "done.saved", 0)
}
