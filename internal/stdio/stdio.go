// Package stdio serves MCP on a pair of streams, one message to a line.
//
// The SDK ends a session at the first line that it cannot read. So it tries each line
// apart first, and a bad one gets a JSON-RPC error in place of being passed on.
package stdio

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/askform/askform/internal/printable"
)

// grace is how long open calls get to withdraw their questions. It runs out only
// if the client has stopped reading.
const grace = 2 * time.Second

// Serve runs the server until in ends or ctx does. Either cancels the open calls.
func Serve(ctx context.Context, server *mcp.Server, in io.Reader, out io.Writer) error {
	checked, toServer := io.Pipe()
	toClient := &sharedWriter{to: printable.Writer{To: out}}
	go func() { toServer.CloseWithError(relay(in, toServer, toClient)) }()

	var failure error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		transport := &mcp.IOTransport{Reader: checked, Writer: toClient, MaxLineLength: -1} // readLine has the limit.
		failure = server.Run(context.WithoutCancel(ctx), transport)
	}()
	select {
	case <-ended:
		return failure
	case <-ctx.Done():
	}
	// The SDK waits for open calls when its context ends, but cancels them when its input does.
	toServer.CloseWithError(io.EOF)
	select {
	case <-ended:
	case <-time.After(grace):
	}
	return nil
}

// relay passes on each good line, and answers each bad one.
func relay(in io.Reader, toServer, toClient io.Writer) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	session := checker{batched: map[jsonrpc.ID]bool{}}
	for {
		line, whole, readErr := readLine(lines)
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		bad := tooLong
		if whole {
			bad = session.check(line)
		}
		var err error
		if bad != nil {
			err = refuse(line, bad, toServer, toClient)
		} else if len(line) > 0 {
			_, err = toServer.Write(append(line, '\n'))
		}
		if err != nil {
			return err
		}
		if readErr != nil {
			return readErr
		}
	}
}

// readLine keeps only the two ends of a line that is over the limit.
func readLine(lines *bufio.Reader) (line []byte, whole bool, err error) {
	for whole = true; ; {
		var part []byte
		part, err = lines.ReadSlice('\n')
		line = append(line, part...)
		whole = whole && len(line) <= mcp.DefaultMaxLineLength
		if !whole {
			line = ends(line)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, whole, err
		}
	}
}

// sharedWriter keeps the server's lines and the errors from running into each other.
type sharedWriter struct {
	mu sync.Mutex
	to io.Writer
}

func (w *sharedWriter) Write(line []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.to.Write(line)
}

func (*sharedWriter) Close() error { return nil }
