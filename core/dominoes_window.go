package core

import (
	"encoding/binary"
	"math/bits"
)

// This file is the word-parallel half of PushDominoes. Its loops are unrolled
// by hand because on some targets every backward jump goes through a table.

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
	var notL, notR, bad uint64
	notL, notR, bad = packEight(le.Uint64(w[56:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[48:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[40:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[32:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[24:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[16:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[8:]), notL, notR, bad)
	notL, notR, bad = packEight(le.Uint64(w[0:]), notL, notR, bad)
	return ^notL, ^notR, bad|^(notL|notR) == 0
}

// packEight shifts eight marks into the masks. Of the three marks, only L has
// bit 1 clear and only R has bit 2 clear. Those two bits also check the other
// six: mark + 15*(mark&2) + 9*(mark&4) is 'p' for the three, and for no other
// byte but 'p' itself, which lands in both masks.
func packEight(marks, notL, notR, bad uint64) (_, _, _ uint64) {
	const gather = 0x0102040810204080 // moves bit 0 of each byte into the top byte
	bit1, bit2 := marks&(2*eachByte), marks&(4*eachByte)
	return notL<<8 | bit1*(gather>>1)>>56, notR<<8 | bit2*(gather>>2)>>56, bad | ((marks + 15*bit1 + 9*bit2) ^ 'p'*eachByte)
}

// For each byte of a mask, what to add to eight dots to put its marks among them.
var addLeft, addRight [256]uint64

func init() {
	for b := 1; b < 256; b++ {
		addLeft[b] = addLeft[b>>1]<<8 | uint64(b&1)*(left-standing)
		addRight[b] = addRight[b>>1]<<8 | uint64(b&1)*(right-standing)
	}
}

func unpack(w *window, l, r uint64) {
	le.PutUint64(w[0:], unpackEight(l, r))
	le.PutUint64(w[8:], unpackEight(l>>8, r>>8))
	le.PutUint64(w[16:], unpackEight(l>>16, r>>16))
	le.PutUint64(w[24:], unpackEight(l>>24, r>>24))
	le.PutUint64(w[32:], unpackEight(l>>32, r>>32))
	le.PutUint64(w[40:], unpackEight(l>>40, r>>40))
	le.PutUint64(w[48:], unpackEight(l>>48, r>>48))
	le.PutUint64(w[56:], unpackEight(l>>56, r>>56))
}

func unpackEight(l, r uint64) uint64 { return allDots + addLeft[l&0xff] + addRight[r&0xff] }

var le = binary.LittleEndian

// nextPush returns the first index from i on that is not a dot, or len(row).
func nextPush(row []byte, i int) int {
	for ; i+windowSize <= len(row); i += windowSize {
		w := (*window)(row[i:])
		low := (le.Uint64(w[0:]) ^ allDots) | (le.Uint64(w[8:]) ^ allDots) | (le.Uint64(w[16:]) ^ allDots) | (le.Uint64(w[24:]) ^ allDots)
		high := (le.Uint64(w[32:]) ^ allDots) | (le.Uint64(w[40:]) ^ allDots) | (le.Uint64(w[48:]) ^ allDots) | (le.Uint64(w[56:]) ^ allDots)
		if low|high != 0 {
			break
		}
	}
	for ; i+8 <= len(row); i += 8 {
		if others := le.Uint64(row[i:]) ^ allDots; others != 0 {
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
		le.PutUint64(w[i:], marks)
	}
	for done := windowSize; done < len(b); done *= 2 {
		copy(b[done:], b[:done])
	}
}
