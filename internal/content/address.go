package content

import (
	"slices"
	"strings"
)

// imageTypes are those that every browser draws. As an image, SVG runs no script and fetches nothing.
var imageTypes = []string{"png", "jpeg", "gif", "webp", "avif", "svg+xml"}

// IsImage reports whether an address holds an image in itself.
func IsImage(address string) bool {
	rest, ok := strings.CutPrefix(address, "data:image/")
	end := strings.IndexAny(rest, ";,")
	return ok && end > 0 && slices.Contains(imageTypes, rest[:end]) && !strings.Contains(rest, "\n")
}

// isLink reports whether an address may be opened. One that cannot be shown as it is may not.
func isLink(address string) bool {
	start := strings.ToLower(address[:min(len(address), len("https://"))])
	known := strings.HasPrefix(start, "http://") || start == "https://" || strings.HasPrefix(start, "mailto:")
	return known && Exact(address) == address
}
