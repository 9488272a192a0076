package ui

// Paths as people type them, and as terminals paste the files that are dropped on
// them: quoted, escaped, as file:// addresses, or several at once.

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mattn/go-shellwords"
)

// windowsPath finds the start of a path with a drive or a server.
var windowsPath = regexp.MustCompile(`(^|[\s"'])([A-Za-z]:\\|\\\\\w)`)

// Paths returns the files that a text names, whether they exist or not.
func Paths(text string) []string {
	var paths []string
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		words := splitWords(line)
		if whole := Path(line); Exists(whole) || !slices.ContainsFunc(words, Exists) {
			words = []string{whole}
		}
		paths = append(paths, words...)
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// Path returns the one file that a text names. Its spaces need no quotes.
func Path(text string) string {
	typed := expand(strings.TrimSpace(text))
	if words := splitWords(text); len(words) == 1 && !Exists(typed) {
		return words[0]
	}
	return typed
}

// Exists reports whether there is a file or a folder at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// splitWords returns the paths that a shell would see, or nil for a text that it could not read.
func splitWords(text string) []string {
	const backslash = "\x00" // stands in for one that is no escape, since no path has it
	if filepath.Separator == '\\' || windowsPath.MatchString(text) {
		text = strings.ReplaceAll(text, `\`, backslash)
	}
	parser := shellwords.NewParser()
	parser.SetExcludeSeparators(';', '&', '|', '<', '>', '(', ')', '`')
	words, _ := parser.Parse(strings.TrimPrefix(strings.TrimSpace(text), "& ")) // for PowerShell, a dropped file is a command
	for i, word := range words {
		words[i] = expand(strings.ReplaceAll(word, backslash, `\`))
	}
	return words
}

// expand reads "~" as the home folder, and a file:// address as its path.
func expand(path string) string {
	if address, err := url.Parse(path); err == nil && address.Scheme == "file" && address.Path != "" {
		if onDrive := address.Path[1:]; filepath.VolumeName(onDrive) != "" {
			return filepath.FromSlash(onDrive)
		}
		return filepath.FromSlash(address.Path)
	}
	home, err := os.UserHomeDir()
	if err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
		return filepath.Join(home, path[1:])
	}
	return path
}
