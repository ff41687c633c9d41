package kit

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
	// Repeatable is for a post that changes nothing, or that does no harm twice. Its reply is not kept.
	Repeatable exemption = iota
	// ForAnyone is for a post that does not act as the user who is signed in.
	ForAnyone
	// EvenSignedOut is for a post that still makes sense once its user's session has ended.
	EvenSignedOut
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

// Post adds a route that acts once for each press of a button, and only as the user to whom the page was shown.
func (on *Router) Post(pattern string, h Handler, exemptions ...exemption) {
	on.addPost(postRoute{pattern: pattern, exemptions: exemptions}, h)
}

// Edit is Post for a form that shows something stored. save gets the stored value of each field that the user left
// alone, which is read from the page that show gives for the same parameters.
func (on *Router) Edit(pattern string, save, show Handler, links ...form.Link) {
	on.addPost(postRoute{pattern: pattern, edits: true}, on.merging(save, show, links))
}

func (on *Router) addPost(route postRoute, h Handler) {
	route.glob = routeParameter.ReplaceAllString(route.pattern, "*")
	on.posts.add(route)
	on.engine.Handle(http.MethodPost, route.pattern, on.adapt(on.guarded(route, h)))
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
func (on *Router) guarded(route postRoute, handle Handler) Handler {
	return func(r *Request) error {
		// A script's stamp is checked before the body, which may be more than the present user may send.
		sent := parseStamp(r.GetHeader(stampHeader))
		if refused := sent.refuse(route, r.Viewer); refused != nil {
			return refused
		}
		if err := r.readForm(); err != nil {
			return err
		}
		if !sent.present {
			sent = parseStamp(r.stampInBody())
		}
		if refused := sent.refuse(route, r.Viewer); refused != nil {
			return on.refuseStranger(r, route, sent, refused)
		}
		if sent.key == "" || route.is(Repeatable) {
			return handle(r)
		}
		return on.once(r, sent, handle)
	}
}
