package web

import (
	"net/http"
	"path"
	"regexp"
	"slices"

	"github.com/duipai-oj/duipai/server/internal/web/form"
)

// exemption frees a route from one of the checks that every post otherwise meets.
type exemption int

const (
	// repeatable is for a post that changes nothing, or that does no harm twice. Its reply is not kept.
	repeatable exemption = iota
	// forAnyone is for a post that does not act as the user who is signed in.
	forAnyone
	// evenSignedOut is for a post that still makes sense once its user's session has ended.
	evenSignedOut
)

// postRoute is an address that takes forms or posts from scripts.
type postRoute struct {
	// pattern is the route's own, and glob the same for path.Match.
	pattern, glob string
	exemptions    []exemption
	// edits says that its forms show something stored, and save it again.
	edits bool
}

func (route postRoute) is(e exemption) bool { return slices.Contains(route.exemptions, e) }

var routeParameter = regexp.MustCompile(`:\w+`)

// post adds a route that acts once for each press of a button, and only as the user to whom the page was shown.
func (on router) post(pattern string, h handler, exemptions ...exemption) {
	on.addPost(postRoute{pattern: pattern, exemptions: exemptions}, h)
}

// edit is post for a form that shows something stored. save gets the stored value of each field that the user left
// alone, which is read from the page that show gives for the same parameters.
func (on router) edit(pattern string, save, show handler, links ...form.Link) {
	on.addPost(postRoute{pattern: pattern, edits: true}, on.pages.merging(save, show, links))
}

func (on router) addPost(route postRoute, h handler) {
	route.glob = routeParameter.ReplaceAllString(route.pattern, "*")
	on.pages.posts.add(route)
	on.engine.Handle(http.MethodPost, route.pattern, on.pages.adapt(on.pages.guarded(route, h)))
}

// postRoutes tell what to write into a form, from its action.
type postRoutes struct {
	// fixed are those with no parameters, by their path.
	fixed   map[string]postRoute
	editing []postRoute
}

func (routes *postRoutes) add(route postRoute) {
	if route.glob == route.pattern {
		routes.fixed[route.pattern] = route
	} else if route.edits {
		routes.editing = append(routes.editing, route)
	}
}

// find may return the zero route, which has every check.
func (routes *postRoutes) find(action string) postRoute {
	if route, found := routes.fixed[action]; found {
		return route
	}
	for _, route := range routes.editing {
		if matches, _ := path.Match(route.glob, action); matches {
			return route
		}
	}
	return postRoute{}
}

// guarded puts the checks of a post before its handler. A post with no stamp is hand-made, and meets none.
func (p *pages) guarded(route postRoute, handle handler) handler {
	return func(r *request) error {
		// A script's stamp is checked before the body, which may be more than the present user may send.
		sent := parseStamp(r.GetHeader(stampHeader))
		if refused := sent.refuse(route, r.viewer); refused != nil {
			return refused
		}
		if err := r.readForm(); err != nil {
			return err
		}
		if !sent.present {
			sent = parseStamp(r.stampInBody())
		}
		if refused := sent.refuse(route, r.viewer); refused != nil {
			return p.refuseStranger(r, route, sent, refused)
		}
		if sent.key == "" || route.is(repeatable) {
			return handle(r)
		}
		return p.once(r, sent, handle)
	}
}
