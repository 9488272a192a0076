package config

// go-toml stops at a file's first mistake, and does not say where a value
// stands. So the file is cut into statements, each the fewest lines that are
// valid TOML by themselves. A mistake then costs one line, and one value can be
// replaced while all else stays as it was typed.

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const (
	// maxBroken is how many lines may fail to be TOML before the rest is given up.
	maxBroken = 20
	// maxStatement is how many lines one value may take.
	maxStatement = 200
)

// statement is a setting, a table's header, a comment or a blank line.
type statement struct {
	text    string // as typed, with its line ending
	line    int    // from 1
	header  bool
	broken  bool // not TOML
	entries []entry
}

// entry is a name and its value. An inline table has several in one statement.
type entry struct {
	name   string   // in lower case, with its table: keys.flag
	values []string // an array's items, or the one value
	text   string   // the whole value
}

// parse cuts a file into statements.
func parse(text string) []statement {
	var statements []statement
	lines := slices.Collect(strings.Lines(text))
	table, broken := "", 0
	for at := 0; at < len(lines) && broken < maxBroken; {
		values, length := firstStatement(lines[at:])
		s := statement{text: strings.Join(lines[at:at+length], ""), line: at + 1}
		switch {
		case values == nil:
			s.broken = true
			broken++
		case strings.HasPrefix(strings.TrimSpace(s.text), "["):
			s.header = true
			s.entries = flatten("", values)
			table = s.entries[0].name + "."
		default:
			s.entries = flatten(table, values)
		}
		statements = append(statements, s)
		at += length
	}
	return statements
}

// firstStatement returns what the fewest lines that are TOML say, and how many
// they are. If there are none it returns nil and 1.
func firstStatement(lines []string) (values map[string]any, length int) {
	var text strings.Builder
	for i, line := range lines[:min(len(lines), maxStatement)] {
		text.WriteString(line)
		if values := decode(text.String()); values != nil {
			return values, i + 1
		}
	}
	return nil, 1
}

// These match what people write although TOML does not allow it: True, and
// non-ASCII spaces.
var (
	booleanValue  = regexp.MustCompile(`(?i)=[ \t]*(true|false)\b`)
	unicodeSpaces = strings.NewReplacer("\u3000", " ", "\u00a0", " ")
)

// decode returns what a statement says, or nil if it is not TOML.
func decode(text string) map[string]any {
	normalized := booleanValue.ReplaceAllStringFunc(unicodeSpaces.Replace(text), strings.ToLower)
	for _, attempt := range []string{text, normalized} {
		values := map[string]any{}
		if toml.Unmarshal([]byte(attempt), &values) == nil {
			return values
		}
	}
	return nil
}

// flatten lists the values under their whole names.
func flatten(prefix string, values map[string]any) []entry {
	var entries []entry
	for _, key := range slices.Sorted(maps.Keys(values)) {
		e := entry{name: prefix + strings.ReplaceAll(strings.ToLower(key), "-", "_")}
		switch value := values[key].(type) {
		case map[string]any:
			if len(value) > 0 {
				entries = append(entries, flatten(e.name+".", value)...)
				continue
			}
		case []any:
			for _, item := range value {
				e.values = append(e.values, fmt.Sprint(item))
			}
			e.text = "[" + strings.Join(e.values, ", ") + "]"
		default:
			e.text = fmt.Sprint(value)
			e.values = []string{e.text}
		}
		entries = append(entries, e)
	}
	return entries
}

// sets reports whether the statement gives this name its value.
func (s statement) sets(name string) bool {
	return !s.header && len(s.entries) == 1 && s.entries[0].name == name
}

func (s statement) isComment() bool { return strings.HasPrefix(strings.TrimSpace(s.text), "#") }

// withValue returns the statement's text with another value, and its spacing
// and comment as they were.
func (s statement) withValue(value string) string {
	_, afterEquals, _ := strings.Cut(s.text, "=")
	start := len(s.text) - len(strings.TrimLeft(afterEquals, " \t"))
	end := len(strings.TrimRight(s.text[:s.commentStart()], " \t\r\n"))
	return s.text[:start] + value + s.text[end:]
}

// commentStart finds the first # that is not inside a string.
func (s statement) commentStart() int {
	for i, r := range s.text {
		if r == '#' && decode(s.text[:i]) != nil {
			return i
		}
	}
	return len(s.text)
}
