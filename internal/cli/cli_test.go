package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionIsTheTagOrElseWhatGoRecorded(t *testing.T) {
	const pseudo = "0.0.0-20261226120000-058d75d00000"
	for _, c := range []struct{ tag, recorded, want string }{
		{"v1.2.0", "v" + pseudo, "1.2.0"},
		{"", "v1.3.0", "1.3.0"},
		{"", "v" + pseudo, pseudo},
		{"", "(devel)", "0.0.0-devel"},
		{"", "", "0.0.0-devel"},
	} {
		if got := version(c.tag, &debug.BuildInfo{Main: debug.Module{Version: c.recorded}}); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
