// Package transfer is the screens that bring games in and back them up.
package transfer

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"minesweeper/model/internal/ui"
)

// parsePath reads a path as a shell would have: "~" is the home folder, and a file
// that was dragged onto the terminal comes in quotes or with its spaces escaped.
func parsePath(text string) string {
	path := strings.TrimSpace(text)
	for _, quote := range []string{`"`, `'`} {
		if len(path) > 1 && strings.HasPrefix(path, quote) && strings.HasSuffix(path, quote) {
			return path[1 : len(path)-1]
		}
	}
	if filepath.Separator == '/' {
		path = escaped.ReplaceAllString(path, "$1")
	}
	home, err := os.UserHomeDir()
	if err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
		return filepath.Join(home, path[1:])
	}
	return path
}

var escaped = regexp.MustCompile(`\\(.)`)

// tell opens a dialog that only informs.
func tell(title string, text func(ui.Context) string) ui.Intent {
	return ui.Open{Screen: &ui.Dialog{Ask: func(ctx ui.Context) ui.Question {
		return ui.Question{Title: ctx.T(title), Text: text(ctx), Answers: []ui.Item{{Label: ctx.T("menu.ok"), Choose: ui.Back{}}}}
	}}}
}
