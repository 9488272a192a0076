package model

import (
	"testing"
	"time"
)

// waitInHistory opens History, and holds back its list.
func (p *player) waitInHistory() {
	p.storeWins(3)
	p.holding = true
	p.clickOn("History")
	p.sees("History", "-Settings")
}

func TestEscAndQActAtOnceWhileAScreenWaits(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.waitInHistory()
		p.press("esc")
		p.sees("Settings")
		p.wait(time.Second)
		p.clickOn("Progress")
		p.press("q")
		if !p.quit {
			t.Error("q did not quit")
		}
	})
}

func TestEscDropsWhatWasTypedForAScreenThatKeepsWaiting(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.waitInHistory()
		p.press("down enter esc")
		p.holding = false
		p.wait(leaveDelay + time.Millisecond)
		p.sees("▸   History")
		p.release()
		p.sees("▸   History")
	})
}

func TestKeysTypedDuringAShortWaitKeepTheirOrder(t *testing.T) {
	run(t, start{}, func(p *player) {
		p.waitInHistory()
		p.press("down v esc")
		p.holding = false
		p.wait(leaveDelay / 2)
		p.release()
		p.wait(time.Second)
		p.sees("History  2/3")
	})
}

func TestAQTypedAheadForAFieldIsText(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.holding = true
		p.press("esc end up up up up enter xq")
		p.holding = false
		p.wait(time.Second)
		p.release()
		p.sees("Paste a shared result", "xq")
		if p.quit {
			t.Error("the q quit")
		}
	})
}

func TestAGameThatWasNotWaitedForIsUnlocked(t *testing.T) {
	run(t, on(corners), func(p *player) {
		p.press("w d space n 1 n")
		p.holding = true
		p.clickOn("Continue")
		p.sees("Loading")
		if free, _ := p.store.Resumable(); len(free) > 0 {
			t.Fatal("the game was not loaded")
		}
		p.press("esc")
		p.release()
		if free, _ := p.store.Resumable(); len(free) == 0 {
			t.Fatal("the game is still locked")
		}
		p.clickOn("Continue")
		p.sees("Paused", "4x3/2")
		if free, _ := p.store.Resumable(); len(free) > 0 {
			t.Error("the game that is played is not locked")
		}
	})
}
