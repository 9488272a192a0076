package format

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/round"
)

func TestBoardLinksRead(t *testing.T) {
	for _, text := range []string{
		"b=43&m=g08",
		"https://example.com/?b=43&m=g08",
		"https://example.com/?x=1&m=G08&amp;b=0403#top",
		"https://example.com/#/game/board-editor?b=43&m=g08",
		"https://example.com/?b=43&m=g08&analysis=true",
		"https://example.com/?analysis=&b=43&m=g08",
		"See <https://example.com/?b=43&m=g08>, a hard one.",
		"[https://example.com/?b=43&m=g08](https://example.com/?b=43&m=g08)",
		"看https://example.com/?b=43&m=g\u200b08。",
	} {
		wantSetup(t, text, round.Given(corners, round.NoCell))
	}
	wantSetup(t, "?b=210&m=ms10", round.Given(fixture.Layout("*. ** .* ** .. .. .. *. .. .."), round.NoCell))
}

func TestTathamLinksRead(t *testing.T) {
	for _, text := range []string{
		"https://example.com/mines.html#4x3:3,0,u801",
		"https://example.com/mines.html#4x3%3A3%2C0%2Cu801",
		"Try 4x3:3,0,u801, it is easy.",
	} {
		wantSetup(t, text, cornersFromTopRight)
	}
}

func TestPositionLinksRead(t *testing.T) {
	const sized = "https://example.com/?board=9x9x10&analysis=aeadaaac"
	wantPosition(t, sized+"2dSbmV", 2, "F1.. #111 ####")
	wantPosition(t, sized+"OdSbmV", 2, "#1.. #111 ####")
	wantPosition(t, sized+"9lcSnV", 2, "F1.. #111 ####")
	wantPosition(t, sized+"ST", 2, "#### #### ####")
	wantPosition(t, "analysis=adadaaaiVMV", 8, "### #8# ###")
	wantPosition(t, "analysis=aeadaaahWLLW", 7, "#### #77# ####")
}

func TestAnAmbiguousLinkIsRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		"https://minesweeper.online/game/1234567":    "only the game's number",
		"see minesweeper.online/cn/game/1234567":     "only the game's number",
		"https://example.com/board?id=7":             "never opens links",
		"https://example.com/#9x9n10%2312345":        "holds a seed",
		"https://example.com/?b=43&m=g0\n8":          "cut short",
		"https://example.com/?b=43&m=g0...":          "cut short",
		"https://example.com/?b=43&m=g0…":            "cut short",
		"https://example.com/?b=43&m=g0":             "cut short: it has 2 of the 3",
		"https://example.com/?m=g0&b=43":             "cut short",
		"https://example.com/?b=43&m=":               "cut short",
		"https://example.com/?b=43&m=g080":           "link is mistyped",
		"https://example.com/?b=43&m=gz8":            "link is mistyped",
		"https://example.com/?b=4&m=g08":             "link is mistyped",
		"https://example.com/?b=43&m=g01":            "off the board",
		"https://example.com/?b=999999&m=g":          "width and height",
		"?b=43&m=g08 or ?b=43&m=808":                 "several boards",
		"?b=43&m=g08,?b=43&m=808":                    "several boards",
		"?analysis=aeadaaac2dSbm":                    "link is mistyped",
		"?analysis=aeadaaac2dSbmW":                   "link is mistyped",
		"?analysis=aeadaaacSSSSSSSSSSSSSSSSSSSSSSSS": "link is mistyped",
		"?analysis=adadaaai2UMV":                     "link is mistyped",
		"?analysis=aead":                             "link is mistyped",
	})
}
