package i18n

import "golang.org/x/sys/windows"

// systemLocale names the user's display language. The console takes Unicode.
func systemLocale() string {
	names, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(names) == 0 {
		return "en.UTF-8"
	}
	return names[0] + ".UTF-8"
}
