package config

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"minesweeper/internal/text/i18n"
)

const (
	fileName = "config.toml"
	// maxBytes is several times a file with every setting, every key and a comment on each.
	// Parsing a deeply dotted name takes the square of its length.
	maxBytes  = 16 << 10
	keysTable = "keys"
)

// Load reads the settings at path. A missing file means the defaults. A mistake
// costs only its own entry, and is listed in Problems.
func Load(path string, locale i18n.Locale) *Settings {
	text, _, err := readFile(path)
	r := interpret(parse(text))
	if err != nil {
		r.mistakes = []error{i18n.Fail("error.in", fileName, err)}
	}
	s := r.settings
	_, s.HasSeenTiles = r.lines[PixelTilesOption.Name]
	s.Locale = locale
	s.File = &File{path: path}
	s.Problems = slices.Concat(r.mistakes, r.notices())
	return s
}

// readFile returns the file's text and its bytes, and nothing if it does not exist.
func readFile(path string) (text string, data []byte, err error) {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil, nil
	}
	if err != nil {
		return "", nil, err
	}
	defer f.Close()
	data, err = io.ReadAll(io.LimitReader(f, maxBytes+1))
	if err != nil {
		return "", nil, err
	}
	if len(data) > maxBytes {
		return "", nil, i18n.Fail("config.too_large", maxBytes>>10)
	}
	text = i18n.Decode(data)
	if !strings.Contains(text, "\n") { // lines that end in CR alone
		text = strings.ReplaceAll(text, "\r", "\n")
	}
	return text, data, nil
}

// interpreter turns a file's statements into settings.
type interpreter struct {
	settings *Settings
	mistakes []error
	lines    map[string]int    // where each name was set
	owners   map[string]Action // of the keys that the player has bound
}

func interpret(statements []statement) *interpreter {
	r := &interpreter{settings: Defaults(), lines: map[string]int{}, owners: map[string]Action{"ctrl+c": Quit}}
	for _, s := range statements {
		if s.broken {
			r.mistakes = append(r.mistakes, atLine(s.line, i18n.Fail("config.syntax", i18n.Excerpt(s.text))))
		}
		for _, e := range s.entries {
			if err := r.applyEntry(s, e); err != nil {
				r.mistakes = append(r.mistakes, atLine(s.line, err))
			}
		}
	}
	return r
}

func atLine(line int, err error) error {
	return i18n.Fail("error.in", fileName, i18n.Fail("error.line", line, err))
}

func (r *interpreter) applyEntry(s statement, e entry) error {
	if first, twice := r.lines[e.name]; twice {
		return i18n.Fail("config.twice", i18n.Excerpt(e.name), first)
	}
	r.lines[e.name] = s.line

	name, underKeys := strings.CutPrefix(e.name, keysTable+".")
	option, isOption := optionNamed(name)
	_, isAction := r.settings.Keys[Action(name)]
	switch {
	case e.name == keysTable && e.values == nil:
		return nil
	case !s.header && underKeys && isAction:
		return r.applyBinding(Action(name), e.values)
	case underKeys && isOption:
		return i18n.Fail("config.misplaced", name)
	case !s.header && isOption:
		return option.Set(r.settings, e.text)
	default:
		return i18n.Fail("config.unknown", i18n.Excerpt(e.name))
	}
}

// applyBinding gives an action the player's keys. If the player binds one key
// twice, the later binding is refused.
func (r *interpreter) applyBinding(action Action, typed []string) error {
	if len(typed) == 0 {
		return i18n.Fail("config.key", "")
	}
	var keys []string
	for _, text := range typed {
		key, ok := parseKey(text)
		if !ok {
			return i18n.Fail("config.key", i18n.Excerpt(text))
		}
		if owner, taken := r.owners[key]; taken && owner != action {
			return i18n.Fail("config.conflict", key, string(owner), string(action))
		}
		keys = append(keys, key)
	}
	for _, key := range keys {
		r.owners[key] = action
	}
	r.settings.Keys.bind(action, keys)
	return nil
}

// notices name the actions that the file leaves without a key, each at the line
// that took its last one. That is no mistake, but the player should know.
func (r *interpreter) notices() []error {
	var notices []error
	for _, action := range slices.Sorted(maps.Keys(r.settings.Keys)) {
		if len(r.settings.Keys[action]) > 0 {
			continue
		}
		line := 0
		for _, key := range defaultKeys()[action] {
			line = max(line, r.lines[keysTable+"."+string(r.owners[key])])
		}
		notices = append(notices, atLine(line, i18n.Fail("config.no_key", string(action))))
	}
	return notices
}
