package coach

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"minesweeper/engine"
	"minesweeper/internal/analysis/account"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/simulate"
)

var update = flag.Bool("update", false, "accept the reports of a new version")

// storedFindings writes all that is stored of the reports on a game by each kind of player.
func storedFindings(t *testing.T) string {
	var text strings.Builder
	for _, flags := range []bool{false, true} {
		for i, weakness := range account.Losses() {
			report := ReportOn(t.Context(), simulate.Player{Flags: flags, Weakness: weakness}.Play(engine.Intermediate.Size(), uint64(i)))
			summary, err := json.Marshal(report.Summary())
			if err != nil {
				t.Fatal(err)
			}
			var puzzles []int
			for move, m := range report.Moves {
				if m.IsMistake() && report.IsWorthPractice(move) {
					puzzles = append(puzzles, move)
				}
			}
			fmt.Fprintf(&text, "flags %t, weak in %s: puzzles at %v, %s\n", flags, weakness, puzzles, summary)
		}
	}
	return text.String()
}

func TestTheVersionAndTheReportsChangeTogether(t *testing.T) {
	const path = "testdata/reports.golden"
	version, findings := fmt.Sprint("version ", Version), storedFindings(t)
	oldVersion, oldFindings, _ := strings.Cut(string(fixture.Read(t, path)), "\n")
	switch {
	case version == oldVersion && findings == oldFindings:
	case version == oldVersion:
		t.Errorf("the reports have changed, so raise Version and run with -update. They are now:\n%s", findings)
	case findings == oldFindings:
		t.Error("Version has changed, but none of these reports has. Add a game that shows the change")
	case *update:
		if err := os.WriteFile(path, []byte(version+"\n"+findings), 0o600); err != nil {
			t.Fatal(err)
		}
	default:
		t.Error("run with -update to accept the reports of the new version")
	}
}
