package terminal

import (
	"minesweeper/internal/config"
	"minesweeper/styles"
)

// Way is one way to draw tiles, and the settings that choose it.
type Way struct {
	Pictures   config.Switch
	PixelTiles config.PixelTiles
	Look       styles.Options
}

// Ways returns the ways that might work here, the best first. Each leaves as much
// to "auto" as it can, since the same settings serve the player's other terminals.
func (t *Model) Ways(settings config.Settings) []Way {
	found := map[styles.Kind]Way{}
	for _, pictures := range []config.Switch{config.Auto, config.Off, config.On} {
		for _, pixels := range []config.PixelTiles{config.AutoPixels, config.AllPixels, config.OnlySextants, config.NoPixels} {
			settings.Pictures, settings.PixelTiles = pictures, pixels
			look := t.Look(&settings)
			if _, ok := found[look.Kind()]; !ok {
				found[look.Kind()] = Way{pictures, pixels, look}
			}
		}
	}
	var ways []Way
	for _, kind := range []styles.Kind{styles.PictureTiles, styles.OctantTiles, styles.SextantTiles, styles.TextTiles} {
		if way, ok := found[kind]; ok {
			ways = append(ways, way)
		}
	}
	return ways
}

// MayDoBetter reports whether the player should be offered the choice of tiles:
// better ones may work here, only the player can tell, and the player has not looked yet.
func (t *Model) MayDoBetter(settings *config.Settings) bool {
	look := t.Look(settings)
	if t.env == nil || settings.HasSeenTiles || look.IsPlain() || look.Flat || look.Kind() == styles.PictureTiles {
		return false
	}
	if _, isKnown := t.id.abilities(); isKnown && !t.multiplexed {
		return t.id.name == "wezterm" // whose pictures are untried
	}
	return t.multiplexed || t.env.Getenv("TERM_PROGRAM") != "Apple_Terminal" && t.env.Getenv("TERM") != "linux"
}
