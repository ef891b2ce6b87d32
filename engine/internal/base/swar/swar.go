// Package swar holds the constants with which a scan looks at eight bytes in one step.
package swar

// Ones has 1 in each byte, so that c*Ones repeats the byte c. Highs has the top bit of each.
const (
	Ones  = 0x0101010101010101
	Highs = 0x8080808080808080
)
