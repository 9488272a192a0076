package grade

import "testing"

func TestParse(t *testing.T) {
	for name, want := range map[string]Grade{"easy": Easy, "medium": Medium, "hard": Hard, "": Any, "expert": Any} {
		if got, ok := Parse(name); got != want || ok != (want != Any) {
			t.Errorf("%q: got %q, %t", name, got, ok)
		}
	}
}
