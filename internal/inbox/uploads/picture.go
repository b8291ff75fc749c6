package uploads

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/askform/askform/internal/media"
	"github.com/askform/askform/schema"
)

// Picture returns the bytes of an entry, if it is a picture of up to so many bytes that the
// person gave, and is still as it was given.
func (f Folder) Picture(entry schema.Object, most int) (data []byte, mediaType string) {
	mediaType, _ = entry.Get("media_type").(string)
	if !slices.Contains(media.Pictures, mediaType) || !f.Holds(entry) {
		return nil, ""
	}
	if info, err := os.Stat(pathOf(entry)); err != nil || !info.Mode().IsRegular() || info.Size() > int64(most) {
		return nil, ""
	}
	file, err := os.Open(pathOf(entry))
	if err != nil {
		return nil, ""
	}
	defer file.Close() //nolint:errcheck // It is only read.
	data, err = io.ReadAll(io.LimitReader(file, int64(most)))
	if err != nil || entry.Get("sha256") != fmt.Sprintf("%x", sha256.Sum256(data)) {
		return nil, ""
	}
	return data, mediaType
}
