package terminal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minesweeper/styles"
)

// trust is what is known of a terminal's pictures.
type trust uint8

const (
	untried trust = iota // they are drawn if the player asks for them
	works
	fails // they are never sent
)

// abilities is what one version of a terminal can draw.
type abilities struct {
	// pixels are the block characters that it draws itself, whatever the font.
	pixels   styles.Pixels
	pictures trust
	// keepsOldPictures says that only clearing the screen is sure to take a picture away.
	keepsOldPictures bool
}

// version is the numbers in a terminal's version, the most significant first.
type version []int

// known lists terminals by the name that they give, each with its newest version
// first. A row holds from its version on. Those that give no name, such as
// Windows Terminal and Terminal.app, get text until the player picks other tiles.
var known = []struct {
	name string
	from version
	abilities
}{
	{"vte", version{7800}, abilities{pixels: styles.Octants}}, // GNOME Terminal and others
	{"vte", nil, abilities{pixels: styles.Sextants}},

	// It is known by TERM, and gives the version of its library: 0.23 came with Alacritty 0.13.2.
	{"alacritty", version{2300}, abilities{pixels: styles.Sextants}},
	{"alacritty", nil, abilities{}},

	// It asks for permission to show each picture.
	{"iterm2", version{3, 6, 7}, abilities{pixels: styles.Sextants, pictures: fails}},
	{"iterm2", nil, abilities{pictures: fails}},

	{"wezterm", version{20250301}, abilities{pixels: styles.Octants}},
	{"wezterm", nil, abilities{pixels: styles.Sextants}},

	// From 26.07, erasing one picture deletes all those to its right.
	{"konsole", version{26, 7}, abilities{pixels: styles.Sextants, pictures: fails}},
	{"konsole", version{22, 4}, abilities{pixels: styles.Sextants, pictures: works, keepsOldPictures: true}},

	// Bubble Tea places pictures in a way that came with 0.28.
	{"kitty", version{0, 41}, abilities{pixels: styles.Octants, pictures: works}},
	{"kitty", version{0, 28}, abilities{pixels: styles.Sextants, pictures: works}},
	{"kitty", nil, abilities{pictures: fails}},

	{"foot", version{1, 21}, abilities{pixels: styles.Octants, pictures: works, keepsOldPictures: true}},
	{"foot", nil, abilities{pixels: styles.Sextants, pictures: works, keepsOldPictures: true}},

	{"ghostty", version{1, 2}, abilities{pixels: styles.Octants, pictures: works}},
	{"ghostty", nil, abilities{pixels: styles.Sextants, pictures: works}},

	{"xterm", nil, abilities{}},
	{"mlterm", nil, abilities{pictures: works}}, // it is known by TERM too
}

// identity is a terminal's name, in small letters, and its version.
type identity struct {
	name    string
	version version
}

var (
	namePattern   = regexp.MustCompile(`^[^ (]*`)
	numberPattern = regexp.MustCompile(`\d+`)
)

// parseIdentity reads a terminal's answer, such as "kitty(0.41.1)" or "Konsole 22.12.3".
func parseIdentity(answer string) identity {
	name := namePattern.FindString(answer)
	id := identity{name: strings.ToLower(name)}
	for _, digits := range numberPattern.FindAllString(answer[len(name):], -1) {
		number, _ := strconv.Atoi(digits) // one that is too long becomes the largest int
		id.version = append(id.version, number)
	}
	return id
}

// abilities returns the terminal's row of the table, and whether it has one.
func (id identity) abilities() (_ abilities, isKnown bool) {
	for _, row := range known {
		if row.name == id.name && slices.Compare(id.version, row.from) >= 0 {
			return row.abilities, true
		}
	}
	return abilities{}, false
}

func (id identity) failsAtPictures() bool {
	can, _ := id.abilities()
	return can.pictures == fails
}
