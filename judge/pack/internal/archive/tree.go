package archive

import (
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/duipai-oj/duipai/judge/phrase"
)

// maxHops is how many links one path may pass through, as on Linux.
const maxHops = 40

// node is an entry as it is stored, before links are followed.
type node struct {
	parent *node
	// children is nil unless it is a folder.
	children map[string]*node
	link     string
	size     int64
	open     func() (io.ReadCloser, error)
	// visiting marks the folders that expand is inside.
	visiting bool
}

func newFolder(parent *node) *node { return &node{parent: parent, children: map[string]*node{}} }

// IsJunk reports whether a file or a folder of this name is left out.
func IsJunk(name string) bool {
	return strings.HasPrefix(name, "._") || slices.Contains(
		[]string{"__macosx", ".ds_store", "icon\r", "thumbs.db", "desktop.ini", ".git", ".svn", ".hg", "__pycache__"}, strings.ToLower(name))
}

// grow makes the Archive's tree of stored nodes.
func (a *Archive) grow(root *node) (err error) {
	a.Root, err = a.expand(root, "", 0, false)
	return err
}

// expand replaces links with what they lead to. Those copies count against the
// limits, or a few links to folders of links would make billions of entries.
func (a *Archive) expand(n *node, name string, depth int, copied bool) (*Entry, error) {
	e := &Entry{Name: name[strings.LastIndexByte(name, '/')+1:], Path: name, budget: a.budget}
	if depth > maxDepth {
		return nil, tooDeep(name)
	}
	if copied {
		if err := a.budget.admit(0); err != nil {
			return nil, err
		}
	}
	target, outcome := n, found
	if n.link != "" {
		target, outcome = follow(n, new(0))
		copied = true
	}
	switch {
	case outcome == outside:
		e.refusal = phrase.New("%s is a link to %.200s, which is outside the upload; put the file itself there",
			"%s 是指向 %.200s 的链接，目标在上传内容之外，请改为放入文件本身", name, n.link)
	case outcome == missing:
		e.open = func() (io.ReadCloser, error) {
			return nil, phrase.New("%s is a link to %.200s, which does not exist", "%s 是指向 %.200s 的链接，但目标不存在", name, n.link)
		}
	case outcome == circular || target.visiting:
		e.refusal = phrase.New("%s is a link that leads back to itself", "%s 是循环链接", name)
	case target.children == nil:
		e.Size, e.open = target.size, target.open
	default:
		e.folder, target.visiting = true, true
		defer func() { target.visiting = false }()
		for _, childName := range slices.Sorted(maps.Keys(target.children)) {
			child, err := a.expand(target.children[childName], path.Join(name, childName), depth+1, copied)
			if err != nil {
				return nil, err
			}
			e.children = append(e.children, child)
		}
	}
	return e, nil
}

type outcome int

const (
	found outcome = iota
	missing
	outside
	circular
)

func follow(link *node, hops *int) (*node, outcome) {
	if *hops++; *hops > maxHops {
		return nil, circular
	}
	if isAbsolute(link.link) {
		return nil, outside
	}
	at := link.parent
	for name := range strings.FieldsFuncSeq(link.link, isSeparator) {
		switch name {
		case ".":
		case "..":
			if at = at.parent; at == nil {
				return nil, outside
			}
		default:
			if at = at.children[name]; at == nil {
				return nil, missing
			}
			if at.link != "" {
				var result outcome
				if at, result = follow(at, hops); result != found {
					return nil, result
				}
			}
		}
	}
	return at, found
}

func isAbsolute(name string) bool {
	return name != "" && isSeparator(rune(name[0])) || len(name) > 2 && name[1] == ':' && isSeparator(rune(name[2]))
}
