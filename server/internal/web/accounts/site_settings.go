package accounts

import (
	"cmp"

	"github.com/duipai-oj/duipai/server/internal/refusal"
	"github.com/duipai-oj/duipai/server/internal/site/setting"
	"github.com/duipai-oj/duipai/server/internal/web/kit"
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
func (p *Pages) siteSettingsPage(r *kit.Request, keep func(*siteSettingsView)) (kit.Page, error) {
	if err := r.Viewer.RequireAdmin(); err != nil {
		return kit.Page{}, err
	}
	site, err := p.Settings.Site(r.Ctx())
	if err != nil {
		return kit.Page{}, err
	}
	provider, err := p.Settings.Provider(r.Ctx())
	view := siteSettingsView{Site: site, Provider: provider, Configured: provider.Issuer != ""}
	view.Provider.SiteURL = cmp.Or(provider.SiteURL, r.Origin())
	view.RedirectURI = view.Provider.SiteURL + setting.CallbackPath
	keep(&view)
	return kit.Page{Template: "admin-site", View: view, Address: siteSettingsPath}, err
}

func (p *Pages) showSiteSettings(r *kit.Request) error {
	return r.ShowPage(p.siteSettingsPage(r, func(*siteSettingsView) {}))
}

func (p *Pages) changeSiteSettings(r *kit.Request) error {
	// The change points into typed, which is shown again if it is refused. An unticked box closes registration.
	var typed setting.Site
	change := setting.SiteChange{
		Name: &typed.Name, TimeZone: &typed.TimeZone, RegistrationOpen: &typed.RegistrationOpen,
	}
	if err := r.Bind(&change); err != nil {
		return err
	}
	if change.Contact != nil {
		typed.Contact = *change.Contact
	}
	if _, err := p.Settings.ChangeSite(r.Ctx(), r.Viewer, change); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return p.siteSettingsPage(r, func(view *siteSettingsView) { view.Site, view.SiteRefused = typed, refused })
		})
	}
	return r.Done(siteSettingsPath, "done.saved", 0)
}

func (p *Pages) setSignInProvider(r *kit.Request, typed setting.ProviderRequest) error {
	if _, err := p.Settings.SetProvider(r.Ctx(), r.Viewer, typed); err != nil {
		return r.RefuseForm(err, func(refused *refusal.Error) (kit.Page, error) {
			return p.siteSettingsPage(r, func(view *siteSettingsView) {
				typed.HasSecret = view.Provider.HasSecret
				view.Provider, view.ProviderRefused = typed.Provider, refused
			})
		})
	}
	return r.Done(siteSettingsPath, "done.provider", 0)
}

func (p *Pages) removeSignInProvider(r *kit.Request) error {
	if err := p.Settings.RemoveProvider(r.Ctx(), r.Viewer); err != nil {
		return err
	}
	return r.Done(siteSettingsPath, "done.saved", 0)
}
