package format

import (
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

const cornersNumbers = "*100\n1111\n001*\n"

// inDiscord writes a board with these three cells.
func inDiscord(boardText, zero, one, mine string) string {
	return strings.NewReplacer("0", zero, "1", one, "*", mine).Replace(boardText)
}

func inSpoilers(boardText string) string {
	return inDiscord(boardText, "||:zero:||", "||:one:||", "||:boom:||")
}

func TestDiscordBoardsRead(t *testing.T) {
	for _, text := range []string{
		inSpoilers(cornersNumbers),
		"💣 Minesweeper: :two: mines 💣\n```\n" + inSpoilers(cornersNumbers) + "```\nGood luck!",
		"```" + inSpoilers(strings.TrimSpace(cornersNumbers)) + "```",
		inDiscord(cornersNumbers, "|| :zero: || ", "|| :one: || ", "|| <:mine:1234> || "),
		inDiscord(cornersNumbers, "||0\ufe0f\u20e3||", "||1\u20e3||", "||💥||"),
		inDiscord(cornersNumbers, ":zero:", ":one:", "🏴\u200d☠\ufe0f"),
		inDiscord(cornersNumbers, "||:ZERO:||", "||:One:||", "||:BOOM:||"),
		inDiscord(cornersNumbers, "||⬛||", "||:one:||", "||💥||"),
		inDiscord(cornersNumbers, "||:blue_square:||", "||:one:||", "||:bomb:||"),
		inSpoilers("*1||⬛||||⬜||\n1111\n||⬜||||⬛||1||💣||"),
		inDiscord(cornersNumbers, ":zero: ", ":one: ", "👍🏽 "),
	} {
		wantSetup(t, text, round.Given(corners, round.NoCell))
	}
}

func TestAnOpenDiscordCellIsTheStart(t *testing.T) {
	wantSetup(t, inSpoilers("*:one:0:zero:\n1111\n001*"), cornersFromTopRight)
	wantSetup(t, inSpoilers("*1||⬛||⬛\n1111\n||⬛||||⬛||1*"), cornersFromTopRight)
	wantSetup(t, inSpoilers("*100\n1:one:11\n001*"), round.Given(corners, fixture.At(2, 2)))
}

func TestABrokenDiscordBoardIsRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		inSpoilers("*100\n1111"):               "the number at (2,3)",
		inSpoilers("*100\n111\n001*"):          "line 2: the row has 3 cells",
		inSpoilers("*100\nhello\n1111\n001*"):  `line 2: unexpected character "h"`,
		inSpoilers("*10||:zero||\n1111\n001*"): `line 1: unexpected character ":"`,
		inSpoilers("*100 1111 001"):            "line breaks are missing",

		inDiscord("*100\n1111\n001*\n0001", "||⬜||", "||:one:||", "||💥||"): "the number at (4,3)",
		inSpoilers("*1||⬜||0\n1111\n001*"):                                 "does not match the mines around it",
		inDiscord("*10\n*10", "||⬜||", "||:two:||", "||💥||"):               "which emoji is the mine",
		inSpoilers("*1\n11\n00\n\n00\n11\n1*"):                             "line 5: a second board",
	})
}

func TestADiscordBoardOnOneLineReadsIfOneWidthFits(t *testing.T) {
	pasted := "One mine 💣 " + inSpoilers("*100 1100 0000") + " Good luck!"
	if setup, err := LoadBoard(pasted, nil); err != nil || setup.Layout != fixture.Layout("*... .... ....") {
		t.Errorf("%v\n%s", err, setup.Layout)
	}
	fitsTwoWidths := inSpoilers("*100 1111 001*") // and as *10011 11001*
	_, err := LoadBoard(fitsTwoWidths, nil)
	wantCause(t, fitsTwoWidths, err, "line breaks are missing")
}
