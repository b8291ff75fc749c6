package main

import (
	"log/slog"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/askform/askform/server/httpserver"
)

func serveCommand() *cobra.Command {
	var options httpserver.Options
	var place listening
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve MCP, validation, rendering and the assets over HTTP",
		Long: `Serve until interrupted, keeping no state:

  /mcp               MCP, as streamable HTTP
  POST /v1/validate  {"form", and "answers", or "reply" with "from"}
  POST /v1/render    {"form", "to"}
  /askform.js        With its module, so that the server's URL serves as --assets
  /healthz`,
		Example: `  askform serve --addr 127.0.0.1:8080
  ASKFORM_TOKEN=… askform serve --addr :8080 --allow-host forms.example.com`,
		Args: arguments(0, 0),
	}
	link := linkFlags(cmd)
	token := envFlag(cmd, "token", "ASKFORM_TOKEN", "bearer `token` that callers must send")
	cmd.Flags().StringSliceVar(&options.AllowHosts, "allow-host", nil,
		"a `name` that the server is reached by, besides localhost and IP addresses")
	cmd.Flags().StringSliceVar(&options.AllowOrigins, "allow-origin", nil,
		"an `origin` whose pages may call, such as https://example.com")
	place.addFlags(cmd)
	cmd.Flags().Lookup("no-open").Hidden = true // It opens no browser anyway.
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		options.Assets, options.Token = link().URL, token()
		options.Logger = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
		handler, err := httpserver.New(options)
		if err != nil {
			return err
		}
		// The live heap is so small that it would be collected every hundred requests. This adds
		// a fixed room, where a higher GOGC would multiply that of the largest request too.
		room := make([]byte, 8<<20)
		defer runtime.KeepAlive(room)
		place.noOpen = true
		return place.serve(cmd, handler)
	}
	return cmd
}
