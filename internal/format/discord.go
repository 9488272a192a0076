package format

// A Discord spoiler board has a line for each row. A cell is a digit's emoji or
// its name, and covered cells stand between || bars. Any other emoji is a mine, or
// on some boards a blank for zero. The numbers tell which is which, since they
// must agree with the mines.

import (
	"math"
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
	leadingEmoji  = regexp.MustCompile(`^(?:` + anyEmoji + `)`)

	digitNames = []string{":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"}
)

// maxDiscord is more bytes than the largest board takes.
const maxDiscord = 2 << 20

// maxEmojiKinds bounds the search for the emoji that are blanks, which tries every choice.
const maxEmojiKinds = 4

// discordCell is a cell as it was written.
type discordCell struct {
	emoji string // in lower case
	open  bool   // it has no spoiler bars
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
	var shape grid // checks the lengths of the rows
	var cells []discordCell
	var rowLines []int
	for _, line := range rows {
		row, err := readDiscordRow(line.cells)
		if err == nil && len(rows) > 1 {
			err = shape.addCells(make([]engine.Cell, len(row)))
		}
		if err != nil {
			return File{}, atLine(line.line, err)
		}
		cells = append(cells, row...)
		rowLines = append(rowLines, line.line)
	}
	if len(rows) == 1 {
		file, err := readDiscordLine(cells)
		if err != nil {
			return File{}, atLine(rowLines[0], err)
		}
		return file, nil
	}
	files, err := discordBoards(cells, shape.width)
	switch len(files) {
	case 0:
		return File{}, err
	case 1:
		return files[0], checkOneBoard(files[0].Setup.Layout, rowLines)
	default:
		return File{}, i18n.Fail("file.discord_blank")
	}
}

// readDiscordLine reads a board that has lost its line breaks, if its numbers
// agree with its mines at just one width.
func readDiscordLine(cells []discordCell) (File, error) {
	var all []File
	for width := 1; width <= engine.MaxSide; width++ {
		if len(cells)%width == 0 && len(cells)/width <= engine.MaxSide {
			files, _ := discordBoards(cells, width) // most widths are wrong
			all = append(all, files...)
		}
	}
	if len(all) != 1 {
		return File{}, errLineBreaks
	}
	return all[0], nil
}

// discordBoards returns a board for each choice of blanks with which the numbers
// agree. The error is that of the choice with the fewest wrong numbers.
func discordBoards(cells []discordCell, width int) (files []File, err error) {
	fewestWrong := math.MaxInt
	for _, blanks := range blankChoices(cells) {
		g := grid{width: width}
		for _, cell := range cells {
			if slices.Contains(blanks, cell.emoji) {
				g.cells = append(g.cells, 0)
			} else {
				g.cells = append(g.cells, cellOfEmoji(cell.emoji))
			}
		}
		layout, layoutErr := g.layout()
		if layoutErr == nil {
			files = append(files, board(layout, discordStart(g, cells)))
		} else if wrong := len(g.wrongNumbers()); wrong < fewestWrong {
			fewestWrong, err = wrong, layoutErr
		}
	}
	return files, err
}

// blankChoices returns every set of emoji that could stand for zero, the empty
// one first. A board that has the digit zero has no blanks.
func blankChoices(cells []discordCell) [][]string {
	choices := [][]string{nil}
	var kinds []string
	for _, cell := range cells {
		meaning := cellOfEmoji(cell.emoji)
		if meaning == engine.Mine && !slices.Contains(kinds, cell.emoji) {
			kinds = append(kinds, cell.emoji)
		}
		if meaning == 0 || len(kinds) > maxEmojiKinds {
			return choices
		}
	}
	for _, kind := range kinds {
		for _, without := range choices {
			choices = append(choices, append(slices.Clip(without), kind))
		}
	}
	return choices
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

func readDiscordRow(line string) ([]discordCell, error) {
	var row []discordCell
	inSpoiler := false
	for line != "" {
		if rest, found := strings.CutPrefix(line, spoilerBars); found {
			inSpoiler = !inSpoiler
			line = strings.TrimLeftFunc(rest, isBlank)
			continue
		}
		emoji := leadingEmoji.FindString(line)
		if emoji == "" {
			char, _ := utf8.DecodeRuneInString(line)
			return nil, i18n.Fail("file.bad_cell", string(char), discordLegend)
		}
		row = append(row, discordCell{emoji: strings.ToLower(emoji), open: !inSpoiler})
		line = strings.TrimLeftFunc(line[len(emoji):], isBlank)
	}
	if len(row) == 0 {
		return nil, i18n.Fail("file.bad_cell", "|", discordLegend)
	}
	return row, nil
}

func cellOfEmoji(emoji string) engine.Cell {
	if number := slices.Index(digitNames, emoji); number >= 0 {
		return engine.Cell(number)
	}
	if emoji[0] >= '0' && emoji[0] <= '8' {
		return engine.Cell(emoji[0] - '0')
	}
	return engine.Mine
}

// discordStart returns a safe cell that is given as open, a zero if there is one.
func discordStart(g grid, cells []discordCell) engine.Point {
	start := round.NoCell
	isHidden := func(c discordCell) bool { return !c.open }
	if !slices.ContainsFunc(cells, isHidden) { // nothing is hidden, so no cell is special
		return start
	}
	for i, cell := range g.cells {
		switch {
		case !cells[i].open:
		case cell == 0:
			return g.sides().Point(i)
		case cell.IsOpen() && start == round.NoCell:
			start = g.sides().Point(i)
		}
	}
	return start
}
