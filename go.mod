module topple

go 1.26

ignore node_modules

require (
	github.com/hack-pad/safejs v0.1.1
	pgregory.net/rapid v1.3.0
)
