package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

const fileName = "solution.go"

// complete adds what a pasted function lacks: a package clause, imports and ListNode. No line changes its number.
func complete(code string) (string, *ast.File, error) {
	if _, err := parser.ParseFile(token.NewFileSet(), fileName, code, parser.PackageClauseOnly); err != nil {
		code = "package main;" + code
	}
	file, err := parser.ParseFile(token.NewFileSet(), fileName, code, 0)
	if err != nil {
		return "", nil, err
	}
	missing := map[string]bool{}
	//nolint:staticcheck // names that one file does not declare need no type checker
	for _, name := range file.Unresolved {
		missing[name.Name] = true
	}
	for _, imported := range file.Imports {
		name, _ := strconv.Unquote(imported.Path.Value)
		if !slices.Contains(slices.Collect(maps.Values(importable)), name) {
			return "", nil, unavailable{name, 1 + strings.Count(code[:imported.Pos()-1], "\n")}
		}
		delete(missing, path.Base(name))
	}
	clause := "main"
	for name := range missing {
		if importable[name] != "" {
			clause += "; import " + strconv.Quote(importable[name])
		}
	}
	code = code[:file.Name.Pos()-1] + clause + code[file.Name.End()-1:]
	if missing["ListNode"] {
		code += "\ntype ListNode struct { Val int; Next *ListNode }"
	}
	return code, file, nil
}

type unavailable struct {
	path string
	line int
}

func (u unavailable) Error() string {
	return fmt.Sprintf("%s:%d:1: package %s is not available here; the packages are %s",
		fileName, u.line, u.path, strings.Join(slices.Sorted(maps.Values(importable)), ", "))
}

type function struct {
	Name     string `json:"name"`
	IsHelper bool   `json:"isHelper"`
}

// functionsOf lists the functions that take arguments, and says which of them another function uses.
func functionsOf(file *ast.File) []function {
	used, functions := map[string]bool{}, []function{}
	for _, declaration := range file.Decls {
		f, ok := declaration.(*ast.FuncDecl)
		if !ok || f.Name.Name == "main" {
			continue
		}
		ast.Inspect(f, func(node ast.Node) bool {
			if name, ok := node.(*ast.Ident); ok && name.Name != f.Name.Name {
				used[name.Name] = true
			}
			return true
		})
		if f.Recv == nil && f.Type.TypeParams == nil && f.Type.Params.NumFields() > 0 {
			functions = append(functions, function{Name: f.Name.Name})
		}
	}
	for i := range functions {
		functions[i].IsHelper = used[functions[i].Name]
	}
	return functions
}
