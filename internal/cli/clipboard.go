package cli

import (
	"errors"
	"io"
	"os/exec"
	"unicode/utf8"

	"github.com/atotto/clipboard"
	"github.com/spf13/cobra"
)

const copyCommandName = "__copy"

// copyCommand puts its input on the system's clipboard. Only [copyToClipboard] runs it.
func copyCommand() *cobra.Command {
	return &cobra.Command{Use: copyCommandName, Hidden: true, RunE: func(cmd *cobra.Command, _ []string) error {
		text, err := io.ReadAll(cmd.InOrStdin())
		if err != nil {
			return err
		}
		// On WSL the library may fall back to clip.exe, which garbles all but ASCII. That
		// would overwrite the good copy that the terminal has made.
		isASCII := utf8.RuneCount(text) == len(text)
		if _, err := exec.LookPath("clip.exe"); err == nil && !isASCII {
			return errors.ErrUnsupported
		}
		return clipboard.WriteAll(string(text))
	}}
}
