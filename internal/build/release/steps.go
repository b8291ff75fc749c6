package main

import (
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/askform/askform/internal/assets"
	"github.com/askform/askform/internal/built"
)

const stepsText = `
Nothing has been published. To release {tag}:

1. Check that Version in internal/built/built.go is new. Commit everything, web/dist included.
   If that made a commit, run "make dist" again: each archive records the commit that it is from.
     .ci/run && git status --short
2. Push the commit and its tag to https://{module}, which must be public.
   Never move a tag: Go's proxy and the CDN keep what they first saw.
     git tag {tag} && git push origin HEAD {tag}
3. Install the release, and check that the CDN serves its files. Its forms link to
   {url} from now on.
     go install {module}/cmd/askform@{tag}
     askform assets use && askform assets forget
4. If you wish, hand out the archives and the npm package. Linked forms need neither.
     gh release create {tag} {archives} {sums}
     npm publish {npm}
`

// steps tells the owner how to publish what is in a folder.
func steps(out, npmName string) string {
	build, _ := debug.ReadBuildInfo() // This program is part of the module.
	module, tag := build.Main.Path, "v"+built.Version
	out, _ = filepath.Abs(out) // npm takes a bare relative path for a repository.
	return strings.NewReplacer(
		"{tag}", tag,
		"{module}", module,
		"{url}", assets.OnCDN(module, tag),
		"{archives}", filepath.Join(out, "askform_"+built.Version+"_*"),
		"{sums}", filepath.Join(out, "SHA256SUMS"),
		"{npm}", filepath.Join(out, npmFile(npmName)),
	).Replace(stepsText)
}
