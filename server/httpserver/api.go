package httpserver

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/askform/askform/internal/printable"
	"github.com/askform/askform/internal/toolcall"
	"github.com/askform/askform/schema"
	"github.com/askform/askform/server/render"
	"github.com/askform/askform/surface"
	"github.com/askform/askform/validator"
)

const (
	jsonType = "application/json"
	// statusClientLeft is for the log, as proxies write it. Nobody receives it.
	statusClientLeft = 499
)

type api struct {
	forms  *toolcall.Forms
	assets string
}

// post answers 200 for a [*validator.Error], which is a verdict, and 400 for any other.
func post(route func(ctx context.Context, w http.ResponseWriter, body []byte) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			w.Header().Set("Allow", http.MethodPost)
			forbid(w, http.StatusMethodNotAllowed, "use POST")
			return
		}
		body, ok := readBody(w, r)
		if !ok {
			return
		}
		text, err := schema.DecodeText(body)
		if err == nil {
			err = route(r.Context(), w, []byte(text))
		}
		if _, isVerdict := errors.AsType[*validator.Error](err); isVerdict {
			refuse(w, http.StatusOK, err)
		} else if errors.Is(err, context.Canceled) {
			w.WriteHeader(statusClientLeft)
		} else if err != nil {
			refuse(w, http.StatusBadRequest, err)
		}
	})
}

// readBody has answered the request if it is not ok.
func readBody(w http.ResponseWriter, r *http.Request) (body []byte, ok bool) {
	var err error
	if r.ContentLength <= schema.MaxBytes {
		body, err = io.ReadAll(http.MaxBytesReader(w, r.Body, schema.MaxBytes))
	}
	if _, cut := errors.AsType[*http.MaxBytesError](err); cut || r.ContentLength > schema.MaxBytes {
		tooLarge := &toolcall.Fault{Code: validator.CodeTooLarge, Message: "the request is over 4 MiB"}
		refuse(w, http.StatusRequestEntityTooLarge, tooLarge)
		return nil, false
	}
	if err != nil {
		refuse(w, http.StatusBadRequest, err)
	}
	return body, err == nil
}

func refuse(w http.ResponseWriter, status int, err error) {
	write(w, status, jsonType, toolcall.JSON(toolcall.Verdict(err)))
}

func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	if contentType == jsonType {
		body = []byte(printable.Escape(string(body)))
	}
	_, _ = w.Write(append(body, '\n')) // The caller has gone.
}

func (a api) validate(ctx context.Context, w http.ResponseWriter, body []byte) error {
	args, err := toolcall.Read(body, "form", "answers", "reply", "from")
	if err != nil {
		return err
	}
	result, _, err := a.forms.Judge(ctx, args)
	if err == nil {
		write(w, http.StatusOK, jsonType, toolcall.JSON(result))
	}
	return err
}

func (a api) render(ctx context.Context, w http.ResponseWriter, body []byte) error {
	known := []string{"form", "to", "answers", "from", "message", "assets", "instance_id", "protocol", "session_id"}
	args, err := toolcall.Read(body, known...)
	if err != nil {
		return err
	}
	to, err := args.Choice("to", render.Names()...)
	if err != nil {
		return err
	}
	options := render.Options{Assets: a.assets}
	for key, option := range map[string]*string{
		"message": &options.Message, "assets": &options.Assets, "instance_id": &options.InstanceID,
		"protocol": &options.Protocol, "session_id": &options.SessionID,
	} {
		if args[key] == nil {
			continue
		}
		*option, err = args.Text(key)
		if err != nil {
			return err
		}
	}
	form, err := a.forms.Open(ctx, args)
	if err != nil {
		return err
	}
	payload, mediaType, err := render.To(form, to, options)
	switch {
	case errors.Is(err, surface.ErrNothingOpen):
		w.WriteHeader(http.StatusNoContent)
	case err != nil:
		return err
	default:
		write(w, http.StatusOK, mediaType, []byte(payload))
	}
	return nil
}
