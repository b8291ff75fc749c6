package stdio

import (
	"encoding/json"
	"fmt"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
)

var tooLong = invalid(fmt.Sprintf("the line is over %d MiB", maxLine>>20))

func invalid(reason string) *jsonrpc.Error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: reason}
}

// checker knows as much of a session as decides whether the SDK takes a batch.
type checker struct {
	noBatches bool // the client has named a protocol that has none
	batched   map[jsonrpc.ID]bool
}

// check returns nil for a line that the SDK can read, or a blank one.
func (c *checker) check(line []byte) *jsonrpc.Error {
	switch {
	case len(line) == 0:
		return nil
	case !json.Valid(line):
		return &jsonrpc.Error{Code: jsonrpc.CodeParseError, Message: "the line is not JSON: send one message on each line, and logs elsewhere"}
	case line[0] == '[':
		return c.checkBatch(line)
	}
	_, bad := c.decode(line)
	return bad
}

// decode gives no request for a response.
func (c *checker) decode(text []byte) (*jsonrpc.Request, *jsonrpc.Error) {
	message, err := jsonrpc.DecodeMessage(text)
	if err != nil {
		return nil, invalid(fmt.Sprintf("this is not a JSON-RPC 2.0 message: %.200s", err))
	}
	request, _ := message.(*jsonrpc.Request)
	if request != nil && !c.noBatches {
		c.noBatches = rulesOutBatches(request)
	}
	return request, nil
}

func rulesOutBatches(request *jsonrpc.Request) bool {
	if request.Method != "initialize" {
		return member(member(request.Params, "_meta"), "io.modelcontextprotocol/protocolVersion") != nil
	}
	version := string(member(request.Params, "protocolVersion"))
	return version != `"2024-11-05"` && version != `"2025-03-26"`
}

// member is nil unless the JSON is an object with exactly that key.
func member(object json.RawMessage, key string) json.RawMessage {
	var members map[string]json.RawMessage
	_ = json.Unmarshal(object, &members)
	return members[key]
}

func (c *checker) checkBatch(line []byte) *jsonrpc.Error {
	if c.noBatches {
		return invalid("this version of MCP has no batches: send one message on each line")
	}
	// The SDK reads a batch whole, under the limit on nesting that it has for params.
	if _, bad := c.decode(fmt.Appendf(nil, `{"jsonrpc":"2.0","method":"batch","params":%s}`, line)); bad != nil {
		return bad
	}
	var entries []json.RawMessage
	if _ = json.Unmarshal(line, &entries); len(entries) == 0 {
		return invalid("the batch is empty")
	}
	if c.batched == nil {
		c.batched = map[jsonrpc.ID]bool{}
	}
	for _, entry := range entries {
		request, bad := c.decode(entry)
		switch {
		case bad != nil:
			return bad
		case request == nil || !request.IsCall():
		case c.batched[request.ID]:
			return invalid("the batch uses a request's id a second time")
		default:
			c.batched[request.ID] = true
		}
	}
	return nil
}
