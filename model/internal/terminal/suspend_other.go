//go:build !unix

package terminal

import "errors"

func hasJobControl() bool { return false }

func stopJob() error { return errors.ErrUnsupported }
