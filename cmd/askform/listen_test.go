package main

import (
	"net"
	"testing"

	"github.com/spf13/cobra"
)

func TestTheUsualAddressIsTakenIfItIsFree(t *testing.T) {
	var place listening
	cmd := &cobra.Command{}
	place.addFlags(cmd)
	listen := func() (net.Listener, string) {
		listener, err := place.listen(cmd)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = listener.Close() })
		return listener, listener.Addr().String()
	}

	first, usual := listen()
	place.usual = usual
	if _, got := listen(); got == usual {
		t.Errorf("%s was taken twice", got)
	}
	_ = first.Close()
	again, got := listen()
	if got != usual {
		t.Errorf("got %s, want %s", got, usual)
	}
	_ = again.Close()
	if err := cmd.Flags().Set("addr", "nowhere"); err != nil {
		t.Fatal(err)
	}
	if _, err := place.listen(cmd); err == nil {
		t.Error("--addr was passed over")
	}
}
