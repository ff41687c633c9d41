package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/duipai-oj/duipai/server"
)

func newUser(g *globals) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "user",
		Short: "Manage accounts, also while the site runs",
		// Without these, cobra takes a misspelt subcommand for a success.
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newUserAdd(g), newUserPasswd(g), newUserToken(g), newUserRole(g),
		newUserSwitch(g, "disable", "Refuse a user's sign-ins and tokens, and take them out of the rankings", true),
		newUserSwitch(g, "enable", "Let a disabled user in again", false))
	return cmd
}

// userCommand makes a subcommand that acts on one named user.
func userCommand(g *globals, verb, short string, act func(cmd *cobra.Command, users *server.Users, name string) error) *cobra.Command {
	return &cobra.Command{
		Use:               verb + " NAME",
		Short:             short,
		Args:              arguments(1),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			dataDir, err := g.dataDir(cmd)
			if err != nil {
				return err
			}
			// A mistyped folder must not become a new site.
			if verb != "add" && !server.HasData(dataDir) {
				return fmt.Errorf("there is no site in %s; name its folder with --data", dataDir)
			}
			users, err := server.OpenUsers(cmd.Context(), dataDir)
			if err != nil {
				return err
			}
			return errors.Join(act(cmd, users, args[0]), users.Close())
		},
	}
}

func newUserAdd(g *globals) *cobra.Command {
	var admin, teacher bool
	var source passwordSource
	cmd := userCommand(g, "add", "Make an account", func(cmd *cobra.Command, users *server.Users, name string) error {
		role := server.Learner
		if admin {
			role = server.Admin
		} else if teacher {
			role = server.Teacher
		}
		password, err := source.read(cmd)
		if err == nil {
			err = users.Add(cmd.Context(), name, password, role)
		}
		if err == nil {
			cmd.PrintErrf("Added %s.\n", name)
		}
		return err
	})
	cmd.Flags().BoolVar(&admin, "admin", false, "make the user an admin")
	cmd.Flags().BoolVar(&teacher, "teacher", false, "let the user make classes, contests and problems")
	source.addFlag(cmd)
	return cmd
}

func newUserRole(g *globals) *cobra.Command {
	cmd := userCommand(g, "role", "Make a user a learner, a teacher or an admin", func(cmd *cobra.Command, users *server.Users, name string) error {
		role := server.Role(cmd.Flags().Arg(1))
		err := users.SetRole(cmd.Context(), name, role)
		if err == nil {
			cmd.PrintErrf("The role of %s is %s.\n", name, role)
		}
		return err
	})
	cmd.Use += " learner|teacher|admin"
	cmd.Args, cmd.ValidArgsFunction = arguments(2), completeRole
	return cmd
}

func newUserSwitch(g *globals, verb, short string, disabled bool) *cobra.Command {
	return userCommand(g, verb, short, func(cmd *cobra.Command, users *server.Users, name string) error {
		err := users.SetDisabled(cmd.Context(), name, disabled)
		if err == nil {
			cmd.PrintErrf("%s is %sd.\n", name, verb)
		}
		return err
	})
}

func newUserPasswd(g *globals) *cobra.Command {
	var source passwordSource
	cmd := userCommand(g, "passwd", "Set a password, and sign the user out everywhere", func(cmd *cobra.Command, users *server.Users, name string) error {
		password, err := source.read(cmd)
		if err == nil {
			err = users.SetPassword(cmd.Context(), name, password)
		}
		if err == nil {
			cmd.PrintErrf("Changed the password of %s. Any API tokens still work until they are revoked on the settings page.\n", name)
		}
		return err
	})
	source.addFlag(cmd)
	return cmd
}

func newUserToken(g *globals) *cobra.Command {
	var label string
	cmd := userCommand(g, "token", "Print a new API token", func(cmd *cobra.Command, users *server.Users, name string) error {
		token, err := users.MakeToken(cmd.Context(), name, label)
		if err == nil {
			_, err = fmt.Fprintln(cmd.OutOrStdout(), token)
		}
		return err
	})
	cmd.Flags().StringVar(&label, "label", "command line", "the token's `name` on the settings page")
	return cmd
}
