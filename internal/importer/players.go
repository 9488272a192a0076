package importer

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/format"
)

// Player is a name in the replays, and how many of them have it.
type Player struct {
	Name    string
	Replays int
}

// name returns the player's name. Files without one go by the name that our own exports use.
func (r replay) name() string { return cmp.Or(r.player, format.Anonymous) }

// isBy takes a name as it is listed, or whole and as the file has it.
func (r replay) isBy(name string) bool {
	return fold(r.name()) == fold(name) || name != "" && fold(r.player) == fold(format.PlayerName(name))
}

// fold makes names equal that differ only in letter case. A name that is listed as
// its bytes keeps its case, since a letter there may be half of a character.
func fold(name string) string {
	if raw, err := url.QueryUnescape(name); err == nil && !utf8.ValidString(raw) {
		return raw
	}
	return strings.ToLower(name)
}

// Players returns those of the replays, the one with the most first.
func (f *Found) Players() []Player {
	var players []Player
	places := map[string]int{}
	for _, r := range f.replays {
		place, seen := places[fold(r.name())]
		if !seen {
			place = len(players)
			places[fold(r.name())] = place
			players = append(players, Player{Name: r.name()})
		}
		players[place].Replays++
	}
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(b.Replays, a.Replays) })
	return players
}

// NamesSeveral reports whether the replays name more than one player. A file
// without a name is no sign of another.
func (f *Found) NamesSeveral() bool {
	names := map[string]bool{}
	for _, r := range f.replays {
		if fold(r.name()) != fold(format.Anonymous) {
			names[fold(r.player)] = true
		}
	}
	return len(names) > 1
}

// HasPlayer reports whether any replay is by this player.
func (f *Found) HasPlayer(name string) bool {
	return slices.ContainsFunc(f.replays, func(r replay) bool { return r.isBy(name) })
}
