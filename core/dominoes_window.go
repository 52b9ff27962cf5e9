package core

import (
	"encoding/binary"
	"math/bits"
)

// This file is the word-parallel half of PushDominoes. Its loops are unrolled
// by hand because Go's wasm back end sends every backward jump through a table.

const (
	windowSize = 64
	eachByte   = 0x0101010101010101
	allDots    = standing * eachByte
)

// A window is 64 dominoes. In a mask of one, bit i is domino i.
type window = [windowSize]byte

// settleWindows settles the row from the push at index from, and returns the
// index of the last push that it settled up to, or -1 on a bad mark.
//
// Each window starts on the last push of the one before, so no gap crosses a
// window's edge and no state is carried. It stops at a gap too long for a
// window, or when less than a window is left.
func settleWindows(dst, row []byte, from int) int {
	for from+windowSize <= len(row) {
		l, r, clean := pack((*window)(row[from:]))
		if !clean {
			return -1
		}
		last := bits.Len64(l|r) - 1
		if last == 0 {
			break
		}
		l, r = topple(l, r)
		unpack((*window)(dst[from:]), l, r)
		from += last
	}
	return from
}

// topple returns the masks of the dominoes that end up fallen left and right.
// It is correct up to the last push.
func topple(l, r uint64) (fallenLeft, fallenRight uint64) {
	dots := ^(l | r)

	// A carry runs up through every gap that follows an R.
	rightward := dots &^ (dots + r<<1)

	// Nothing carries downwards, so the L fronts double their reach instead.
	leftward, open := l, dots
	leftward, open = leftward|leftward>>1&open, open&(open>>1)
	leftward, open = leftward|leftward>>2&open, open&(open>>2)
	leftward, open = leftward|leftward>>4&open, open&(open>>4)
	leftward, open = leftward|leftward>>8&open, open&(open>>8)
	leftward, open = leftward|leftward>>16&open, open&(open>>16)
	leftward |= leftward >> 32 & open

	// Each front takes half of a gap that both reach. A gap of one just stands.
	both := leftward & rightward
	l, r = leftward&^both, r|rightward&^both
	for both &= both<<1 | both>>1; both != 0; {
		first := both & -both
		gap := both &^ (both + first)
		half := uint(bits.OnesCount64(gap)) / 2 % windowSize
		r |= gap &^ (gap << half)
		l |= gap &^ (gap >> half)
		both ^= gap
	}
	return l, r
}

// pack returns the masks of the L and R marks, and whether all the rest are dots.
func pack(w *window) (l, r uint64, clean bool) {
	var bad uint64
	l, r, bad = packEight(word(w[56:]), l, r, bad)
	l, r, bad = packEight(word(w[48:]), l, r, bad)
	l, r, bad = packEight(word(w[40:]), l, r, bad)
	l, r, bad = packEight(word(w[32:]), l, r, bad)
	l, r, bad = packEight(word(w[24:]), l, r, bad)
	l, r, bad = packEight(word(w[16:]), l, r, bad)
	l, r, bad = packEight(word(w[8:]), l, r, bad)
	l, r, bad = packEight(word(w[0:]), l, r, bad)
	return l, r, bad|l&r == 0
}

// packEight shifts eight marks into the masks. Of the three marks, only L has
// bit 1 clear and only R has bit 4 set. Writing the marks back from those two
// bits, and comparing, checks the other six.
func packEight(marks, l, r, bad uint64) (_, _, _ uint64) {
	const gather = 0x0102040810204080 // moves the low bit of each byte into the top byte
	isL, isR := ^marks>>1&eachByte, marks>>4&eachByte
	bad |= marks ^ (allDots + isL*(left-standing) + isR*(right-standing))
	return l<<8 | isL*gather>>56, r<<8 | isR*gather>>56, bad
}

// spread holds, for each byte, its eight bits as eight bytes.
var spread = func() (table [256]uint64) {
	for b := 1; b < len(table); b++ {
		table[b] = table[b>>1]<<8 | uint64(b&1)
	}
	return table
}()

func unpack(w *window, l, r uint64) {
	unpackEight(w[0:], l, r)
	unpackEight(w[8:], l>>8, r>>8)
	unpackEight(w[16:], l>>16, r>>16)
	unpackEight(w[24:], l>>24, r>>24)
	unpackEight(w[32:], l>>32, r>>32)
	unpackEight(w[40:], l>>40, r>>40)
	unpackEight(w[48:], l>>48, r>>48)
	unpackEight(w[56:], l>>56, r>>56)
}

func unpackEight(dst []byte, l, r uint64) {
	binary.LittleEndian.PutUint64(dst, allDots+spread[l&0xff]*(left-standing)+spread[r&0xff]*(right-standing))
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// nextPush returns the first index from i on that is not a dot, or len(row).
func nextPush(row []byte, i int) int {
	for ; i+windowSize <= len(row); i += windowSize {
		w := (*window)(row[i:])
		low := (word(w[0:]) ^ allDots) | (word(w[8:]) ^ allDots) | (word(w[16:]) ^ allDots) | (word(w[24:]) ^ allDots)
		high := (word(w[32:]) ^ allDots) | (word(w[40:]) ^ allDots) | (word(w[48:]) ^ allDots) | (word(w[56:]) ^ allDots)
		if low|high != 0 {
			break
		}
	}
	for ; i+8 <= len(row); i += 8 {
		if others := word(row[i:]) ^ allDots; others != 0 {
			return i + bits.TrailingZeros64(others)/8
		}
	}
	for i < len(row) && row[i] == standing {
		i++
	}
	return i
}

// fill sets every byte of b to mark, doubling what is already written.
func fill(b []byte, mark byte) {
	if len(b) < windowSize {
		for i := range b {
			b[i] = mark
		}
		return
	}
	w, marks := (*window)(b), uint64(mark)*eachByte
	for i := 0; i < windowSize; i += 8 {
		binary.LittleEndian.PutUint64(w[i:], marks)
	}
	for done := windowSize; done < len(b); done *= 2 {
		copy(b[done:], b[:done])
	}
}
