package web

import (
	"embed"

	"github.com/askform/askform/internal/built/workers"
)

//go:embed dist/colour.js dist/diagram.js third_party/highlight/bundle.js third_party/mermaid/bundle.js
var workerFiles embed.FS

func init() {
	workers.Files = workerFiles
}
