//go:build !windows

package i18n

// systemLocale is empty where the environment alone sets the locale.
func systemLocale() string { return "" }

func isImpossibleName(error) bool { return false }
