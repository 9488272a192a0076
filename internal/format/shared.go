package format

import (
	"regexp"
	"strings"
	"time"

	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

// sharedResult is a line that the game wrote to be posted, from the end of its
// title to the start of its code. Its first part is the outcome, with a time
// such as 69.59 or 1:09.59.
var sharedResult = regexp.MustCompile(`\|([^|]*?)((?:(?:(\d{1,3}):)?(\d\d?):)?(\d{1,3}\.\d\d))([^|]*)\|(?:[^|]{1,40}\|){0,3}[\s\pZ]*ms1`)

// sharedWin returns the win that a posted line tells of, in any language, or nil.
func sharedWin(text string) *round.Rival {
	match := sharedResult.FindStringSubmatch(text)
	if match == nil {
		return nil
	}
	before, clock, after := match[1], match[2], match[6]
	outcome := strings.Join(strings.Fields(before+clock+after), " ")
	for _, lang := range i18n.Langs {
		if outcome != lang.Printer().T("share.won", clock) {
			continue
		}
		took, err := time.ParseDuration("0" + match[3] + "h0" + match[4] + "m" + match[5] + "s")
		if err == nil {
			return &round.Rival{Won: true, Time: took}
		}
	}
	return nil
}
