// Command example uses Topple's core from another module.
package main

import (
	"fmt"
	"log"

	"topple/core"
)

func main() {
	rest, err := core.PushDominoes("R...L")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rest) // RR.LL
}
