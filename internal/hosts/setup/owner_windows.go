package setup

import "io/fs"

func ownerOf(fs.FileInfo) owner {
	return thisProcess()
}
