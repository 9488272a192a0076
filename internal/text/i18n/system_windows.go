package i18n

import (
	"errors"

	"golang.org/x/sys/windows"
)

// systemLocale names the user's display language. The console takes Unicode.
func systemLocale() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return "en.UTF-8"
	}
	return names[0] + ".UTF-8"
}

// isImpossibleName reports whether a name was one that no file can have, such
// as *.evf, which the Windows shell leaves as it is.
func isImpossibleName(err error) bool { return errors.Is(err, windows.ERROR_INVALID_NAME) }
