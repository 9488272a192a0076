package say

import "minesweeper/internal/round"

// Rate writes a 3BV/s.
func Rate(r float64) string { return rate(r) }

// Solved gives the 3BV.
func Solved(s round.Score) string { return solved(s) }
