package cli

import (
	"os"
	"strings"

	"github.com/spf13/cobra"

	"minesweeper/internal/text/i18n"
)

func (a *app) completionCommand(root *cobra.Command) *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	cmd := a.command("completion "+strings.Join(shells, "|"), "cmd.completion", 1, 1, func(args []string) error {
		switch args[0] {
		case "bash":
			return root.GenBashCompletionV2(os.Stdout, true)
		case "zsh":
			return root.GenZshCompletion(os.Stdout)
		case "fish":
			return root.GenFishCompletion(os.Stdout, true)
		case "powershell":
			return root.GenPowerShellCompletionWithDesc(os.Stdout)
		default:
			return usage("error.value", i18n.Excerpt(args[0]), "completion", strings.Join(shells, ", "))
		}
	})
	cmd.ValidArgs = shells
	return cmd
}

// complete offers a flag's values to the shell.
func complete(cmd *cobra.Command, flag string, values ...string) {
	offer := cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, offer))
}
