package cli

import (
	"context"
	"encoding/json"
	"errors"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/solver"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/format"
	"minesweeper/internal/text/i18n"
)

// analyzedFields returns what "analyze --json" prints for an argument.
func analyzedFields(t *testing.T, arg string) (map[string]any, error) {
	t.Helper()
	file, err := format.Load(arg, nil)
	if err != nil {
		return nil, err
	}
	result, err := analyze(t.Context(), file)
	if err != nil {
		return nil, err
	}
	printed, err := json.Marshal(result.json(arg))
	if err != nil {
		t.Fatal(err)
	}
	var fields map[string]any
	err = json.Unmarshal(printed, &fields)
	return fields, err
}

type pastedCase struct {
	File    string
	Want    map[string]any // nil for a refusal
	Message string
}

func (c pastedCase) check(t *testing.T, arg string) {
	t.Helper()
	got, err := analyzedFields(t, arg)
	if c.Want == nil {
		if err == nil || !strings.Contains(err.Error(), c.Message) || strings.Contains(err.Error(), "no such file") {
			t.Errorf("%q: got %v, want a refusal that names the cause", arg, err)
		}
		return
	}
	for field, want := range c.Want {
		if !reflect.DeepEqual(got[field], want) {
			t.Errorf("%q: %s is %v, want %v: %v", arg, field, got[field], want, err)
		}
	}
}

func TestWhatPlayersPaste(t *testing.T) {
	fixture.Each(t, "pasted/expected.jsonl", func(t *testing.T, index string) {
		for _, c := range fixture.Lines[pastedCase](t, index) {
			path := filepath.Join(filepath.Dir(index), c.File)
			c.check(t, path)
			if filepath.Ext(path) == ".mvf" { // not text
				continue
			}
			text := string(fixture.Read(t, path))
			c.check(t, text)
			c.check(t, strings.ReplaceAll(text, "\n", " "))
		}
	})
}

func TestAnAnalysisThatIsCutShortFails(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := fixture.Cleared(engine.Beginner.Size(), 1)
	replay := format.File{Kind: format.Replay, Round: game}
	position := format.File{Kind: format.Position, Position: solver.See(game.After(1))}
	for _, file := range []format.File{replay, position} {
		if _, err := analyze(ctx, file); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", file.Kind, err)
		}
	}
	a := app{text: i18n.English.Printer()}
	if err := a.printReview(ctx, replay); !errors.Is(err, errInterrupted) {
		t.Errorf("replay --plain: got %v", err)
	}
}
