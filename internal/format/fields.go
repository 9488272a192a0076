package format

import (
	"cmp"
	"strconv"
	"strings"

	"minesweeper/engine"
	"minesweeper/internal/text/i18n"
)

// maxFields bounds the memory that a header can take.
const maxFields = 1000

// fields are the "Key: value" lines of a header, by their keys in lower case.
type fields map[string]string

func splitField(line string) (key, value string) {
	key, value, _ = strings.Cut(line, ":")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
}

func (f fields) set(key, value string) {
	if len(f) < maxFields {
		f[key] = value
	}
}

func (f fields) is(key, value string) bool { return strings.EqualFold(f[key], value) }

func (f fields) number(name string) (int, error) {
	n, err := strconv.Atoi(f[strings.ToLower(name)])
	if err != nil {
		return 0, i18n.Fail("file.header", name)
	}
	return n, nil
}

// optionalNumber is like number, but gives 0 for a field that is missing or empty.
func (f fields) optionalNumber(name string) (int, error) {
	if f[strings.ToLower(name)] == "" {
		return 0, nil
	}
	return f.number(name)
}

// isOn reads a switch, which is off if it is missing.
func (f fields) isOn(name string) (bool, error) {
	switch value := f[strings.ToLower(name)]; strings.ToLower(value) {
	case "on", "true", "yes", "1":
		return true, nil
	case "off", "false", "no", "0", "":
		return false, nil
	default:
		return false, i18n.Fail("error.value", i18n.Excerpt(value), name, "On, Off")
	}
}

// size reads a valid size from the fields of these names.
func (f fields) size(widthName, heightName, minesName string) (engine.Size, error) {
	width, widthErr := f.number(widthName)
	height, heightErr := f.number(heightName)
	mines, minesErr := f.number(minesName)
	size := engine.Size{Width: width, Height: height, Mines: mines}
	return size, cmp.Or(widthErr, heightErr, minesErr, size.Validate())
}
