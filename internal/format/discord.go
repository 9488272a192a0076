package format

// A Discord spoiler board has a line for each row. A cell is a digit's emoji or
// its name, and any other emoji is a mine; covered cells stand between || bars.
// The numbers must agree with the mines, which catches an emoji that means
// something else.

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/engine"
	"minesweeper/internal/game/round"
	"minesweeper/internal/text/i18n"
)

const (
	spoilerBars   = "||"
	discordLegend = "||:zero:|| ... ||:eight:|| ||:boom:||"
	keyCap        = "\u20e3"

	digitEmoji = `:(?i:zero|one|two|three|four|five|six|seven|eight):|[0-8]\x{FE0F}?\x{20E3}`
	otherEmoji = `<a?:\w+:\d+>|:[\w+-]+:` + // a server's own, and any by its name
		`|[\x{1F1E6}-\x{1F1FF}]{2}` + // a country's flag
		`|[^\x00-\x7f]\x{FE0F}` + emojiTail + // a character asked to show as one
		`|[\x{2300}-\x{2BFF}\x{1F000}-\x{1FAFF}]` + emojiTail
	emojiTail = `(?:[\x{FE0F}\x{1F3FB}-\x{1F3FF}]|\x{200D}[^\x00-\x7f])*` // skin tones and joined parts
	anyEmoji  = digitEmoji + `|` + otherEmoji
)

var (
	// discordMarker is a digit before bars, or before another cell.
	discordMarker = regexp.MustCompile(`(?:` + digitEmoji + `) *(?:\|\||` + anyEmoji + `)`)
	discordDigit  = regexp.MustCompile(digitEmoji)
	discordCell   = regexp.MustCompile(`^(?:` + anyEmoji + `)`)

	digitNames = []string{":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"}
)

// maxDiscord is more bytes than the largest board takes.
const maxDiscord = 2 << 20

// discordRow is a row's cells, and which of them have no bars.
type discordRow struct {
	cells []engine.Cell
	open  []bool
}

func isDiscord(text string) bool {
	// The first test only saves time, in a long list of text boards.
	return strings.ContainsAny(text, ":"+keyCap) && discordMarker.MatchString(text)
}

func readDiscord(text string) (File, error) {
	if len(text) > maxDiscord {
		return File{}, errTooManyCells
	}
	rows := discordLines(text)
	if len(rows) == 0 {
		return File{}, errNoBoard
	}
	var g grid
	var open []bool
	for _, line := range rows {
		row, err := readDiscordRow(line.cells)
		if err != nil {
			return File{}, atLine(line.line, err)
		}
		if len(rows) == 1 {
			g, err = splitIntoRows(row.cells)
		} else {
			err = g.addCells(row.cells)
		}
		if err != nil {
			return File{}, atLine(line.line, err)
		}
		open = append(open, row.open...)
	}
	layout, err := g.layout()
	if err != nil {
		return File{}, err
	}
	return board(layout, discordStart(g, open)), nil
}

// discordLines returns the lines from the first row to the last.
func discordLines(text string) []numberedRow {
	var rows []numberedRow
	end := 0
	for number, line := range lines(text) {
		line = strings.TrimSpace(strings.Trim(line, "`"))
		isRow := isDiscordRow(line)
		if isRow || len(rows) > 0 {
			rows = append(rows, numberedRow{line: number, cells: line})
		}
		if isRow {
			end = len(rows)
		}
	}
	return rows[:end]
}

// isDiscordRow reports whether a line is a row, perhaps with a mistake in it.
func isDiscordRow(line string) bool {
	const digitsInARow = 3 // a title may spell the mine count with two
	if strings.Contains(line, spoilerBars) || len(discordDigit.FindAllString(line, digitsInARow)) == digitsInARow {
		return true
	}
	_, err := readDiscordRow(line)
	return err == nil
}

func readDiscordRow(line string) (discordRow, error) {
	var row discordRow
	inSpoiler := false
	for line != "" {
		if rest, found := strings.CutPrefix(line, spoilerBars); found {
			inSpoiler = !inSpoiler
			line = strings.TrimLeftFunc(rest, isBlank)
			continue
		}
		emoji := discordCell.FindString(line)
		if emoji == "" {
			char, _ := utf8.DecodeRuneInString(line)
			return discordRow{}, i18n.Fail("file.bad_cell", string(char), discordLegend)
		}
		row.cells = append(row.cells, cellOfEmoji(emoji))
		row.open = append(row.open, !inSpoiler)
		line = strings.TrimLeftFunc(line[len(emoji):], isBlank)
	}
	if len(row.cells) == 0 {
		return discordRow{}, i18n.Fail("file.bad_cell", "|", discordLegend)
	}
	return row, nil
}

func cellOfEmoji(emoji string) engine.Cell {
	if number := slices.Index(digitNames, strings.ToLower(emoji)); number >= 0 {
		return engine.Cell(number)
	}
	if emoji[0] >= '0' && emoji[0] <= '8' {
		return engine.Cell(emoji[0] - '0')
	}
	return engine.Mine
}

// splitIntoRows finds the rows of a board that has lost its line breaks, if its
// numbers agree with its mines at just one width.
func splitIntoRows(cells []engine.Cell) (grid, error) {
	var fitting []grid
	for width := 1; width <= engine.MaxSide; width++ {
		if len(cells)%width != 0 {
			continue
		}
		g := grid{width: width, cells: cells}
		if _, err := g.layout(); err == nil {
			fitting = append(fitting, g)
		}
	}
	if len(fitting) != 1 {
		return grid{}, errLineBreaks
	}
	return fitting[0], nil
}

// discordStart returns a safe cell that is given as open, a zero if there is one.
func discordStart(g grid, open []bool) engine.Point {
	start := round.NoCell
	if !slices.Contains(open, false) { // nothing is hidden, so no cell is special
		return start
	}
	for i, cell := range g.cells {
		switch {
		case !open[i]:
		case cell == 0:
			return g.sides().Point(i)
		case cell.IsOpen() && start == round.NoCell:
			start = g.sides().Point(i)
		}
	}
	return start
}
