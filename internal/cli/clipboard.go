package cli

import (
	"io"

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
		return clipboard.WriteAll(string(text))
	}}
}
