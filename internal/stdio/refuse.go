package stdio

import (
	"encoding/json"
	"io"
	"regexp"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

// refuse answers a bad line, under its id if that can be made out, so that the client
// does not wait for ever. If the line was a response, it is the server that waits.
func refuse(line []byte, bad *jsonrpc.Error, toServer, toClient io.Writer) error {
	outer := outerMembers(ends(line))
	id := outer["id"]
	_, isResult := outer["result"]
	_, isError := outer["error"]
	if id != nil && (isResult || isError) {
		if err := writeError(toServer, id, bad); err != nil {
			return err
		}
		id = nil // The client's own requests may use the same one.
	}
	return writeError(toClient, id, bad)
}

func writeError(w io.Writer, id json.RawMessage, bad *jsonrpc.Error) error {
	return json.NewEncoder(w).Encode(struct {
		Version string          `json:"jsonrpc"`
		ID      json.RawMessage `json:"id"`
		Error   *jsonrpc.Error  `json:"error"`
	}{"2.0", id, bad})
}

// ends cuts the middle out of a long line, and marks the place with a line feed.
func ends(line []byte) []byte {
	const kept = 512
	if len(line) <= 2*kept {
		return line
	}
	return slices.Concat(line[:kept], []byte("\n"), line[len(line)-kept:])
}

const (
	simpleValue  = `(?:"[\w ./:-]*"|0|-?[1-9]\d{0,14})`
	simpleMember = `\s*"\w+"\s*:\s*` + simpleValue + `\s*`
)

var (
	// objectEnds finds the simple members before an object's first nested value and after its last.
	objectEnds = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\{(?:` + simpleMember + `[,}])*(?:\s*"\w+"\s*:)?|(?:,` + simpleMember + `)+\}$`)
	})
	keyAndValue = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"(\w+)"\s*:\s*(` + simpleValue + `)?`)
	})
)

// outerMembers reads what it can at the two ends of an object that cannot be read
// whole. Clients write the id at one or the other. A value that is not simple is nil.
func outerMembers(line []byte) map[string]json.RawMessage {
	members := map[string]json.RawMessage{}
	if len(line) == 0 || line[0] != '{' {
		return members
	}
	for _, end := range objectEnds().FindAll(line, -1) {
		for _, m := range keyAndValue().FindAllSubmatch(end, -1) {
			members[string(m[1])] = m[2]
		}
	}
	return members
}
