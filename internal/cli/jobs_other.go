//go:build !unix

package cli

import "github.com/atotto/clipboard"

// onSuspendSignal does nothing: this system has no job control.
func onSuspendSignal(func()) (stop func()) { return func() {} }

func copyToClipboard(text string) error { return clipboard.WriteAll(text) }
