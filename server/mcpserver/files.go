package mcpserver

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/files"
	"github.com/askform/askform/internal/given"
	"github.com/askform/askform/server/internal/call"
)

const (
	rootsKey      = "roots"
	rootsPatience = 10 * time.Second
)

// isLocal reports whether a call may have the server read this machine's files.
func (s *server) isLocal(req *mcp.CallToolRequest) bool {
	return s.ReadFiles && !overHTTP(req)
}

// formsFor reads a typed path only under the working folder, since the model passes it on.
func (s *server) formsFor(req *mcp.CallToolRequest) *call.Forms {
	if folders := readerWith(nil).Within; s.isLocal(req) && len(folders) > 0 {
		return s.forms.WithPaths(given.Under(folders[0]))
	}
	return s.forms
}

// readFiles puts into the argument "form" the files that it names. It returns a result
// only to ask the client for its roots, which it does if the working folder is not enough.
func (s *server) readFiles(ctx context.Context, req *mcp.CallToolRequest, t tool, args call.Arguments) (*mcp.CallToolResult, error) {
	if !s.isLocal(req) || args["form"] == nil {
		return nil, nil
	}
	if _, err := s.forms.Compile(args); !files.Wanted(err) {
		return nil, nil
	}
	use := files.Show
	if t.judges || args["answers"] != nil || args["app"] != nil || req.Params.RequestState != "" {
		use = files.Judge
	}
	shown := files.Shown{Definition: args.Document("form"), Scope: "mcp"}
	filled, err := readerWith(nil).For(use, shown)
	if capabilities := req.ClientCapabilities(); files.Wanted(err) && capabilities != nil && capabilities.RootsV2 != nil {
		roots, given := req.Params.InputResponses[rootsKey].(*mcp.ListRootsResult)
		switch {
		case req.ProtocolVersion() < roundTripVersion:
			patient, cancel := context.WithTimeout(ctx, rootsPatience)
			defer cancel()
			roots, _ = req.Session.ListRoots(patient, nil) // A client that fails has none.
		case !given && req.Params.InputResponses == nil:
			return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{rootsKey: &mcp.ListRootsParams{}}}, nil
		}
		filled, err = readerWith(roots).For(use, shown)
	}
	if err == nil {
		args["form"] = filled
	}
	return nil, err
}

func readerWith(roots *mcp.ListRootsResult) files.Reader {
	folders := []string{}
	// Some clients start a server in /, which would let it read anything.
	if working, err := os.Getwd(); err == nil && filepath.Dir(working) != working {
		folders = append(folders, working)
	}
	if roots != nil {
		for _, root := range roots.Roots {
			if u, err := url.Parse(root.URI); err == nil && u.Scheme == "file" && (u.Host == "" || u.Host == "localhost") {
				path := filepath.FromSlash(u.Path)
				if drive := strings.TrimPrefix(path, `\`); filepath.VolumeName(drive) != "" { // As in file:///C:/work.
					path = drive
				}
				folders = append(folders, path)
			}
		}
	}
	return files.Reader{Within: folders}
}
