// Package media gives a file its media type. Browsers and systems differ on many a name, and
// often have no type for a log or a phone's photo, so the tables here come first. The build
// hands them to web/src/element/files/reading.ts, which applies them as [TypeOf] does.
package media

import (
	"cmp"
	"encoding/hex"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Unknown is the type of a file about which nothing can be told.
const Unknown = "application/octet-stream"

// Sniffed is how many of a file's first bytes are looked at.
const Sniffed = 512

// ByExtension has the types that are the same on every machine.
var ByExtension = map[string]string{
	".csv": "text/csv", ".diff": "text/x-diff", ".log": "text/plain", ".md": "text/markdown",
	".patch": "text/x-diff", ".tsv": "text/tab-separated-values", ".txt": "text/plain",

	".gz": "application/gzip", ".json": "application/json", ".pdf": "application/pdf", ".toml": "application/toml",
	".yaml": "application/yaml", ".yml": "application/yaml", ".zip": "application/zip",

	".avif": "image/avif", ".bmp": "image/bmp", ".dng": "image/x-adobe-dng", ".gif": "image/gif",
	".heic": "image/heic", ".heif": "image/heif", ".jpeg": "image/jpeg", ".jpg": "image/jpeg", ".jxl": "image/jxl",
	".png": "image/png", ".svg": "image/svg+xml", ".tif": "image/tiff", ".tiff": "image/tiff", ".webp": "image/webp",

	".flac": "audio/flac", ".m4a": "audio/mp4", ".mp3": "audio/mpeg", ".opus": "audio/ogg", ".wav": "audio/wav",
	".mkv": "video/x-matroska", ".mov": "video/quicktime", ".mp4": "video/mp4", ".webm": "video/webm",
}

// Signatures pairs a type with a pattern for a file's first bytes, in hexadecimal. The first that fits counts.
var Signatures = [][2]string{
	{"image/png", "^89504e470d0a1a0a"},
	{"image/jpeg", "^ffd8ff"},
	{"image/gif", "^474946383[79]61"},
	{"image/webp", "^52494646.{8}57454250"},
	{"application/pdf", "^255044462d"},
	{"text/plain", "^(fffe|feff)|^(0[9acd]|1b|[2-9a-f].)*$"}, // UTF-16, or no control that only programs write.
}

// Pictures are the images that models take. Only its bytes make a file one of them.
var Pictures = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

// Extension is the end of a name from its last dot on, in lower case, or "".
func Extension(name string) string {
	if at := strings.LastIndex(name, "."); at >= 0 {
		return strings.ToLower(name[at:])
	}
	return ""
}

// ByName is the type that a name tells of. The system's own for that name, if it has one, comes after the table.
func ByName(name, systemType string) string {
	return cmp.Or(ByExtension[Extension(name)], systemType, Unknown)
}

// TypeOf goes by what [ByName] gives, and failing that by a file's first bytes.
func TypeOf(byName string, start []byte) string {
	byBytes := typeOfBytes(start)
	if byName == Unknown || slices.Contains(Pictures, byName) || slices.Contains(Pictures, byBytes) {
		return byBytes
	}
	return byName
}

func typeOfBytes(start []byte) string {
	spelt := hex.EncodeToString(start[:min(len(start), Sniffed)])
	for _, signature := range Signatures {
		if regexp.MustCompile(signature[1]).MatchString(spelt) {
			return signature[0]
		}
	}
	return Unknown
}

// Fits reports whether a media type is among those of an accept list, such as "image/*".
func Fits(accept []string, mediaType string) bool {
	mediaType = strings.ToLower(mediaType)
	return slices.ContainsFunc(accept, func(wanted string) bool {
		family, isFamily := strings.CutSuffix(wanted, "*")
		return wanted == mediaType || isFamily && strings.HasPrefix(mediaType, family)
	})
}

// Extensions lists those whose types fit an accept list: the ones that go by name alone, and the [Pictures].
func Extensions(accept []string) (byName, pictures []string) {
	for _, extension := range slices.Sorted(maps.Keys(ByExtension)) {
		switch mediaType := ByExtension[extension]; {
		case !Fits(accept, mediaType):
		case slices.Contains(Pictures, mediaType):
			pictures = append(pictures, extension)
		default:
			byName = append(byName, extension)
		}
	}
	return byName, pictures
}
