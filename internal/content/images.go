package content

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

var imageExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg"}

// ImagePath gives the path that an image's address names, or "" if that is no image on this machine.
func ImagePath(address string) string {
	file := strings.ReplaceAll(address, `\`, "/")
	if end := strings.IndexAny(file, "?#"); end >= 0 {
		file = file[:end]
	}
	if decoded, err := url.PathUnescape(file); err == nil {
		file = strings.ReplaceAll(decoded, `\`, "/")
	}
	hasScheme := strings.LastIndex(file, ":") > len("C")
	isRemote := hasScheme || strings.HasPrefix(file, "//")
	if isRemote || !slices.Contains(imageExtensions, strings.ToLower(path.Ext(file))) {
		return ""
	}
	return file
}

// Written is a content as a form holds it. It has the fields of schema.Content, so that one of
// those can be passed, although this package lies below schema.
type Written = struct {
	Text, Name string
	Images     *map[string]string
}

// Read is [Parse], with the images that the content holds put in their places.
func Read(c Written) *Document {
	d := Parse(c.Name, c.Text)
	if c.Images == nil {
		return d
	}
	held := *c.Images
	Each(d.Blocks, func(n *Node) {
		if n.Kind == MissingImage && IsImage(held[n.Text]) && !d.TooLarge() {
			n.Kind, n.Text = Image, held[n.Text]
			d.Bytes += len(n.Text)
		}
	})
	return d
}

// MissingImages gives the address of each [MissingImage], as often as it is used.
func (d *Document) MissingImages() (addresses []string) {
	Each(d.Blocks, func(n *Node) {
		if n.Kind == MissingImage {
			addresses = append(addresses, n.Text)
		}
	})
	return addresses
}

// ImageName is what a person is told of an image that cannot be shown. It may be "".
func (n Node) ImageName() string {
	about := n.Children[0].Text
	switch {
	case n.Kind == Image:
		return about
	case about == "":
		return Exact(n.Text)
	}
	return about + " (" + Exact(n.Text) + ")"
}
