package assets

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/askform/askform/internal/built"
	"github.com/askform/askform/internal/output"
)

// Patience is how long a person is kept waiting for each file. A CDN's first answer for a new tag is slow.
const Patience = 30 * time.Second

// pageOrigin stands for a widget's frame, which has a new origin each time.
const pageOrigin = "https://00000000000000000000000000000000.claudemcpcontent.com"

// longestBody is well over the unpacked module, and bounds what a server can make the command hold.
const longestBody = 64 << 20

var scriptTypes = []string{"text/javascript", "application/javascript", "application/x-javascript"}

// Check fetches the script and the module from a [Folder], as a page on another origin would. The error
// has a line for each thing that would keep a form from loading.
func Check(ctx context.Context, client http.Client, folder string) error {
	client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	var faults []error
	for _, path := range []string{output.ScriptFile, output.ModuleFile + "?v=" + built.Build()} {
		name, _, _ := strings.Cut(path, "?")
		got, err := fetch(ctx, &client, folder+"/"+path)
		if err != nil { // The other file would take as long to fail alike.
			return errors.Join(append(faults, fmt.Errorf("%s %s", name, whyUnreached(err, client.Timeout)))...)
		}
		for _, fault := range got.faults(name, built.File("dist/"+name)) {
			faults = append(faults, fmt.Errorf("%s %s", name, fault))
		}
	}
	return errors.Join(faults...)
}

// fetched is a response, as a browser would hand it to the page.
type fetched struct {
	status int
	header http.Header
	body   []byte
	// decoded is true if it came with Content-Encoding: gzip, which has been undone.
	decoded bool
}

func fetch(ctx context.Context, client *http.Client, address string) (fetched, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return fetched{}, err
	}
	req.Header.Set("Origin", pageOrigin)
	response, err := client.Do(req)
	if err != nil {
		return fetched{}, err
	}
	defer response.Body.Close() //nolint:errcheck // It has been read.
	body, err := io.ReadAll(io.LimitReader(response.Body, longestBody))
	return fetched{response.StatusCode, response.Header, body, response.Uncompressed}, err
}

func whyUnreached(err error, limit time.Duration) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Sprintf("timed out: it had not arrived after %v", limit)
	}
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		err = wrapper.Err
	}
	return "could not be fetched: " + err.Error()
}

// faults each complete a sentence whose subject is the file.
func (f fetched) faults(name string, want []byte) []string {
	if f.status != http.StatusOK {
		return []string{f.statusFault()}
	}
	faults := []string{f.bytesFault(want), f.originFault()}
	if name == output.ScriptFile {
		faults = append(faults, f.scriptTypeFault())
	}
	return slices.DeleteFunc(faults, func(fault string) bool { return fault == "" })
}

// statusFault refuses a redirect too: a page's policy must allow both ends, and its target may change.
func (f fetched) statusFault() string {
	if target := f.header.Get("Location"); target != "" && f.status/100 == 3 {
		return fmt.Sprintf("redirects to %.200q (status %d): give the URL that has the files itself", target, f.status)
	}
	return strings.TrimSpace(fmt.Sprintf("gave status %d %s", f.status, http.StatusText(f.status)))
}

func (f fetched) bytesFault(want []byte) string {
	const asStored = "serve the file as it is stored"
	other := fmt.Sprintf("has other bytes than this build's (%s)", built.Build())
	inner := unpacked(want)
	switch encoding := f.header.Get("Content-Encoding"); {
	case encoding != "" && encoding != "identity":
		return fmt.Sprintf("is re-encoded by the server (Content-Encoding %.40q, unasked): %s", encoding, asStored)
	case bytes.Equal(f.body, want):
		return ""
	case f.decoded && inner != nil && bytes.Equal(f.body, inner):
		return "" // The .gz itself was sent as the encoding, and the page takes it unpacked too.
	case inner != nil && (bytes.Equal(f.body, inner) || bytes.Equal(unpacked(f.body), inner)):
		return "is re-encoded by the server, which has unpacked it or packed it anew: " + asStored
	case strings.HasPrefix(http.DetectContentType(f.body), "text/html"):
		return other + ": it is an HTML page"
	case bytes.HasPrefix(f.body, []byte("version https://git-lfs")):
		return other + ": it is a Git LFS pointer, so commit the file itself"
	}
	return other + ": it is from another version, or was changed"
}

// unpacked is nil for what is not gzip.
func unpacked(packed []byte) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil
	}
	content, err := io.ReadAll(io.LimitReader(reader, longestBody))
	if err != nil {
		return nil
	}
	return content
}

func (f fetched) originFault() string {
	const header = "Access-Control-Allow-Origin"
	switch allowed := strings.Join(f.header.Values(header), ", "); allowed {
	case "*", pageOrigin:
		return ""
	case "":
		return "lacks the CORS header " + header + ": *"
	default:
		return fmt.Sprintf("has the CORS header %s: %.80q, and needs a single *", header, allowed)
	}
}

func (f fetched) scriptTypeFault() string {
	given := f.header.Get("Content-Type")
	mediaType, _, _ := mime.ParseMediaType(given) // One that cannot be read is not in the list.
	if slices.Contains(scriptTypes, mediaType) {
		return ""
	}
	return fmt.Sprintf("has the content type %.80q, which a browser may refuse to run: serve it as text/javascript", given)
}
