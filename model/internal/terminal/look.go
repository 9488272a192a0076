package terminal

// What the answers and the settings mean for the look.

import (
	tea "charm.land/bubbletea/v2"

	"minesweeper/internal/config"
	"minesweeper/styles"
)

// minPicturePixels is the least height of a tile at which a picture reads better than text.
const minPicturePixels = 16

// Look returns the look that some settings have in this terminal.
func (t *Model) Look(settings *config.Settings) styles.Options {
	return styles.Options{
		Theme:    string(settings.Theme),
		Light:    t.options.Light || !t.backgroundKnown && settings.Theme == config.Light,
		Profile:  t.options.Profile,
		ASCII:    settings.OnlyASCII(),
		Flat:     settings.FlatTiles == config.On || settings.FlatTiles == config.Auto && t.wideBlocks,
		Graphics: t.graphics(settings.Pictures),
		Pixels:   t.pixels(settings.PixelTiles),
	}
}

// abilities is what the terminal is known to draw here. Behind a multiplexer
// nothing is known, since other terminals can attach to it.
func (t *Model) abilities() abilities {
	if t.multiplexed {
		return abilities{}
	}
	can, _ := t.id.abilities()
	return can
}

func (t *Model) pixels(setting config.PixelTiles) styles.Pixels {
	switch setting {
	case config.AllPixels:
		return styles.Octants
	case config.OnlySextants:
		return styles.Sextants
	case config.NoPixels:
		return styles.NoPixels
	default:
		return t.abilities().pixels
	}
}

func (t *Model) graphics(setting config.Switch) styles.Graphics {
	isSixel := t.images.Protocol == tea.ImageProtocolSixel
	graphics := styles.Graphics{CellWidth: t.images.CellWidth, CellHeight: t.images.CellHeight, IsSixel: isSixel}
	switch {
	case setting == config.Off || !t.takesPictures():
		return styles.Graphics{}
	case setting == config.On:
		return graphics
	case t.abilities().pictures != works, isSixel && t.isRemote: // Sixel sends a whole board as half a megabyte
		return styles.Graphics{}
	default:
		graphics.MinHeight = minPicturePixels
		return graphics
	}
}

// takesPictures reports whether the terminal says that it draws pictures, and is not known to fail at it.
func (t *Model) takesPictures() bool {
	if t.id.failsAtPictures() {
		return false
	}
	switch t.images.Protocol {
	case tea.ImageProtocolKitty:
		return true
	case tea.ImageProtocolSixel:
		return !t.multiplexed // tmux keeps fewer than 20 of them
	case tea.ImageProtocolITerm2:
		// Bubble Tea may choose it by a variable alone, which could be that of iTerm2 itself.
		return t.id.name == "wezterm" || t.id.name == "mintty"
	default:
		return false
	}
}
