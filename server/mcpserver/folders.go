package mcpserver

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const (
	rootsKey      = "roots"
	rootsPatience = 10 * time.Second
)

// isLocal reports whether a call may have the server read this machine's files.
func (s *server) isLocal(req *mcp.CallToolRequest) bool {
	return s.ReadFiles && !overHTTP(req)
}

// rootsOf returns the client's roots, as paths. On the newest protocol the client must call again
// to give them, and the result that asks it to is returned instead.
func rootsOf(ctx context.Context, req *mcp.CallToolRequest) (paths []string, askForThem *mcp.CallToolResult) {
	if capabilities := req.ClientCapabilities(); capabilities == nil || capabilities.RootsV2 == nil {
		return nil, nil
	}
	listed, _ := req.Params.InputResponses[rootsKey].(*mcp.ListRootsResult)
	switch {
	case req.ProtocolVersion() < roundTripVersion:
		patient, cancel := context.WithTimeout(ctx, rootsPatience)
		defer cancel()
		listed, _ = req.Session.ListRoots(patient, nil) // A client that fails has none.
	case req.Params.RequestState != "":
		held, _ := roundsIn(req) // The dialog reports a damaged state.
		return held.Roots, nil
	case req.Params.InputResponses == nil:
		return nil, &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{rootsKey: &mcp.ListRootsParams{}}}
	}
	if listed == nil {
		return nil, nil
	}
	for _, root := range listed.Roots {
		if path := localPath(root.URI); path != "" {
			paths = append(paths, path)
		}
	}
	return paths, nil
}

// localPath is the path in a file: address, or "" for any other.
func localPath(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "file" || u.Host != "" && u.Host != "localhost" {
		return ""
	}
	path := filepath.FromSlash(u.Path)
	if drive := strings.TrimPrefix(path, `\`); filepath.VolumeName(drive) != "" { // As in file:///C:/work.
		return drive
	}
	return path
}

// projectFolders are those that files may be named under: the client's roots, and after them the
// working folder. The list is never nil, which a reader of files would take for no limit.
func projectFolders(roots []string) []string {
	working, _ := os.Getwd() // Without one, the roots are all.
	return slices.DeleteFunc(append(slices.Clone(roots), working), isNoProject)
}

// isNoProject is true of the home folder and of /. Hosts start a server there when they have no
// better place, and under them lies every key that the person has.
func isNoProject(folder string) bool {
	info, err := os.Stat(folder)
	if err != nil {
		return true
	}
	home, _ := os.UserHomeDir()
	top := filepath.VolumeName(folder) + string(filepath.Separator)
	return slices.ContainsFunc([]string{home, top}, func(wide string) bool {
		wideInfo, err := os.Stat(wide)
		return err == nil && os.SameFile(info, wideInfo)
	})
}
