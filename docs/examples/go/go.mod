module example

go 1.26

require topple v0.0.0

// The path of your clone.
replace topple => ../../..
