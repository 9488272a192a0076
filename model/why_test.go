package model

import "testing"

func TestAHintComesBitByBit(t *testing.T) {
	run(t, on(corners).with("ascii=true"), func(p *player) {
		p.press("w d space g 2,1 enter ii")
		p.sees("There is a safe move. Look at the highlighted numbers", "assisted", "#(1). .")
		p.press("i")
		p.sees("The only covered cell next to this (1) is A", "| A(1)", "2/3")
		p.press("pgup home m") // the mine that it has just proved
		p.sees("2/3")
		p.press("i")
		p.sees("B is safe", "3 |[B]")
		p.press("space")
		p.press("tab")
		p.sees("You won", "Not ranked: you had help")
	})
}

func TestACellIsExplained(t *testing.T) {
	run(t, on(".*.. ....").with("ascii=true"), func(p *player) {
		p.press("home w space d ee")
		p.sees("A could be a mine", "33.3%", "assisted")
		p.press("d eeeeeeee")
		p.sees("every cell in B is safe", "[B]")
	})
}

func TestAskingAboutAnOpenCellCostsNothingAndAHintFollowsAnExplanation(t *testing.T) {
	run(t, on(".*.. ....").with("ascii=true"), func(p *player) {
		p.press("home w space e")
		p.sees("covered cell", "-assisted")
		p.press("d ee i")
		p.sees("There is a safe move")
	})
}

func TestALossIsExplainedOnTheBoardBeforeIt(t *testing.T) {
	run(t, on(corners).with("ascii=true"), func(p *player) {
		p.press("w d space g 2,1 enter g 1,1 enter i")
		p.sees("-@", "-You lost", ":(")
		p.repeatUntil("What was safe", func() {
			p.sees("-You lost")
			p.press("i")
		})
		p.press("i")
		p.sees("You lost", "@")
	})
}

func TestAnyMoveOfAReviewIsExplained(t *testing.T) {
	run(t, on(corners).with("ascii=true"), func(p *player) {
		p.press("w d space g 2,1 enter g 3,1 enter v end left ii")
		p.sees("The only covered cell")
		p.press("left")
		p.sees("2/3 Open (2,1)")
	})
}
