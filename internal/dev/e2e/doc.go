// Package e2e tests and measures the real program: its commands by script, and
// the full-screen game in a pseudo-terminal.
package e2e
