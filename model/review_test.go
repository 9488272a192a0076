package model

import (
	"strings"
	"testing"
	"time"

	"minesweeper/engine"
	"minesweeper/internal/dev/fixture"
)

func TestReviewingAGame(t *testing.T) {
	run(t, on(".*.. ....").with("ascii=true"), func(p *player) {
		p.press("home w space")
		p.wait(2 * time.Second)
		p.press("s space")
		p.wait(4 * time.Second)
		p.press("w d space v home")
		p.sees("1/3 Open (1,1)")
		p.press("tab")
		p.sees("2/3 Open (2,1)", "No need to guess: the risk at X was 33.3%, and A was safe", "[X]# A")
		p.press("o")
		p.sees("The chance that (2,1) is a mine is 33.33%")
		p.press("o v")
		p.sees("Where the 6.0 s went", "Clicks: left 3")
		p.press("home w space")
		p.wait(2 * time.Second)
		p.sees("2x", "Time 0:04", "3/3")
		p.wait(2 * time.Second)
		p.sees("Lost", "@")
		timeline := p.find("====")
		timeline.X += 10
		p.click(timeline)
		p.sees("2/3", "Time 0:01")
		p.press("t")
		p.board("1### ####")
		p.press("g 2,2 enter g 1,4 enter g 2,1 enter")
		p.sees("You won", "practice")
		if stats, _ := p.store.Stats(); stats[0].Played != 1 || stats[0].Won != 0 {
			t.Errorf("got %+v", stats)
		}
	})
}

func TestAJumpWaitsForTheCoach(t *testing.T) {
	run(t, on(".*.. ...."), func(p *player) {
		p.press("home w space s space w d space")
		p.holding = true
		p.press("v home tab")
		p.sees("1/3", "Thinking")
		p.release()
		p.sees("2/3", "A  was safe")
	})
}

func TestASplitArrowLeavesNoReviewThinking(t *testing.T) {
	run(t, on(".*.. ...."), func(p *player) {
		p.press("home w d a space d space")
		p.holding = true
		p.press("v esc [B")
		p.release()
		p.sees("You lost", "-Thinking")
		p.press("v")
		p.sees("review", "-Thinking")
	})
}

func TestTheTimelineFollowsAResizeAtOnce(t *testing.T) {
	run(t, start{replay: fixture.Cleared(engine.Expert.Size(), 1)}, func(p *player) {
		p.press("right")
		p.resize(120, 24)
		timeline := strings.Fields(strings.Split(p.text(), "\n")[p.find("╌").Y])[0]
		if width := len([]rune(timeline)); width != 78 {
			t.Errorf("the timeline is %d wide:\n%s", width, p.text())
		}
	})
}

func TestWatchingTheSolverStoresNothing(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.clickOn("More")
		p.clickOn("Watch the solver")
		p.press("down down enter")
		p.repeatUntil("The best guess is", func() {
			if p.shows("space play") {
				p.press("r")
			}
			p.wait(time.Second)
		})
		if games := p.history(); games != nil {
			t.Errorf("%d games were stored", len(games))
		}
	})
}

func TestTheSummaryShowsAWholeExpertBoardInASCII(t *testing.T) {
	run(t, seeded(engine.Expert.Size(), 5).with("ascii=true"), func(p *player) {
		p.press("space g 12,19 enter v v v")
		p.sees("page 2/2", " 1 |", "16 |")
	})
}
