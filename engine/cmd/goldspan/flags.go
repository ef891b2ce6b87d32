package main

import (
	"flag"
	"io"
	"strings"

	"goldspan/engine/internal/base/problem"
)

// cutJSONFlag takes --json out before all else, so that even a mistyped command is refused in JSON.
func cutJSONFlag(args []string) (rest []string, asJSON bool) {
	for _, arg := range args {
		switch arg {
		case "--json", "-json", "--json=true":
			asJSON = true
		case "--json=false":
			asJSON = false
		default:
			rest = append(rest, arg)
		}
	}
	return rest, asJSON
}

// parseFlags lets flags stand before, between and after the operands, which it returns.
func parseFlags(flags *flag.FlagSet, args []string) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		if err := flags.Parse(args); err != nil {
			return nil, explainFlagError(flags, err)
		}
		if flags.NArg() == 0 {
			return operands, nil
		}
		operands, args = append(operands, flags.Arg(0)), flags.Args()[1:]
	}
}

func explainFlagError(flags *flag.FlagSet, err error) error {
	name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !unknown {
		return err
	}
	known := []string{"--json"}
	flags.VisitAll(func(f *flag.Flag) { known = append(known, "--"+f.Name) })
	return problem.Problem{Text: flags.Name() + " has no flag --" + name, Hint: problem.DidYouMean("--"+name, known)}
}
