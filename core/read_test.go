package core

import (
	"errors"
	"strings"
	"testing"
)

func TestWrittenListAtTheLimit(t *testing.T) {
	nodes := strings.Repeat("a->", MaxNodes)
	if list, err := ReadList("head->" + nodes + "null"); err != nil || list.Len != MaxNodes {
		t.Errorf("the longest list has %d nodes, %v", list.Len, err)
	}
	if _, err := ReadList(nodes + "b"); !errors.Is(err, ErrTooLarge) {
		t.Errorf("one node too many gives %v", err)
	}
}

func TestOversizedText(t *testing.T) {
	huge := strings.Repeat(" ", MaxText+1)
	_, row := ReadRow(huge)
	_, list := ReadList(huge)
	_, board := ReadBoard(huge[:MaxShortText+1])
	_, amount := ReadAmount(huge[:MaxShortText+1])
	_, coins := ReadCoins(huge[:MaxShortText+1])
	for _, err := range []error{row, list, board, amount, coins} {
		if !errors.Is(err, ErrTooLarge) || !strings.HasSuffix(err.Error(), ",000 bytes.") {
			t.Errorf("oversized text gives %v", err)
		}
	}
}
