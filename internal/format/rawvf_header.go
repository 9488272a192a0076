package format

import (
	"cmp"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// unsupportedRules are the switches of a RAWVF header whose games cannot be played here.
var unsupportedRules = []string{"Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse"}

// rawvfHeader is what the lines above "Board:" say.
type rawvfHeader struct {
	replayHeader
	rules
	size   engine.Size // its Mines are 0 if the header leaves them out
	pixels int         // 0 if the header leaves them out
}

func parseRAWVFHeader(f fields) (rawvfHeader, error) {
	var h rawvfHeader
	h.began = parseDate(f["timestamp"])
	h.readRemarks(f["program"], f["remarks"])
	switch strings.ToLower(f["mode"]) {
	case "cheat":
		h.mode = modeCheat
	case "cheat (hinted)":
		h.hinted = true
	case "upk":
		h.mode = modeKnownLayout
	case "classic ng", "no guess":
		h.mode = modeNoGuess
	}
	if h.mode.hasOtherRules() || f.is("level", "marathon") {
		return h, i18n.Fail("file.other_rules")
	}

	var rulesErr, widthErr, heightErr, minesErr, pixelsErr error
	h.rules, rulesErr = rawvfRules(f)
	h.size.Width, widthErr = f.number("Width")
	h.size.Height, heightErr = f.number("Height")
	h.size.Mines, minesErr = f.optionalNumber("Mines")
	h.pixels, pixelsErr = f.optionalNumber("SquareSize")

	// Where the mines are left out, only the sides can be checked yet.
	toCheck := h.size
	toCheck.Mines = cmp.Or(h.size.Mines, 1)
	return h, cmp.Or(rulesErr, widthErr, heightErr, minesErr, pixelsErr, toCheck.Validate())
}

func rawvfRules(f fields) (rules, error) {
	var firstErr error
	isOn := func(name string) bool {
		on, err := f.isOn(name)
		firstErr = cmp.Or(firstErr, err)
		return on
	}
	for _, name := range unsupportedRules {
		if isOn(name) {
			return rules{}, i18n.Fail("file.rule", name)
		}
	}
	lives, livesErr := f.optionalNumber("Lives")
	if lives > 1 {
		return rules{}, i18n.Fail("file.rule", "Lives")
	}
	r := rules{
		questionMarks:       isOn("Marks") || isOn("QuestionMarks"),
		leftChords:          isOn("SuperClick"),
		rightFlagsAround:    isOn("SuperFlag"),
		destructiveOpenings: isOn("DestructiveOpenings"),
	}
	return r, cmp.Or(firstErr, livesErr)
}
