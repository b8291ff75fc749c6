package stdio

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

var (
	tooLong = invalid(fmt.Sprintf("the line is over %d MiB", mcp.DefaultMaxLineLength>>20))
	notJSON = &jsonrpc.Error{
		Code:    jsonrpc.CodeParseError,
		Message: "the line is not JSON: send one message on each line, and logs elsewhere",
	}
)

func invalid(reason string) *jsonrpc.Error {
	return &jsonrpc.Error{Code: jsonrpc.CodeInvalidRequest, Message: reason}
}

// checker knows the two things about a session for which the SDK would end it at a well-formed batch.
type checker struct {
	noBatches bool // the client has named a protocol that has none
	batched   map[jsonrpc.ID]bool
}

// check returns nil for a line that the SDK can read, or a blank one.
func (c *checker) check(line []byte) *jsonrpc.Error {
	if len(line) == 0 {
		return nil
	}
	if !json.Valid(line) {
		return notJSON
	}
	isBatch := line[0] == '['
	if isBatch && c.noBatches {
		return invalid("this version of MCP has no batches: send one message on each line")
	}
	requests, err := requestsIn(line)
	if err != nil {
		return invalid(fmt.Sprintf("this is not a JSON-RPC 2.0 message: %.200s", err))
	}
	for _, request := range requests {
		c.noBatches = c.noBatches || rulesOutBatches(request)
		if !isBatch || !request.IsCall() {
			continue
		}
		if c.batched[request.ID] {
			return invalid("the batch uses a request's id a second time")
		}
		c.batched[request.ID] = true
	}
	return nil
}

// requestsIn has the SDK read a line on a connection of its own, which a failure may end.
func requestsIn(line []byte) (requests []*jsonrpc.Request, err error) {
	trial := mcp.IOTransport{Reader: io.NopCloser(bytes.NewReader(line)), MaxLineLength: -1}
	connection, err := trial.Connect(context.Background())
	if err != nil {
		return nil, err
	}
	defer connection.Close() //nolint:errcheck // It holds only the line.
	for {
		message, err := connection.Read(context.Background())
		if errors.Is(err, io.EOF) {
			return requests, nil
		}
		if err != nil {
			return nil, err
		}
		if request, ok := message.(*jsonrpc.Request); ok {
			requests = append(requests, request)
		}
	}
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
