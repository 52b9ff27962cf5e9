package main

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"math"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A statement and a candidate are as in ../../outline.ts. Go runs nothing at its top level but declarations.
type statement struct {
	Kind      string      `json:"kind"`
	Lines     [2]int      `json:"lines"`
	Defines   []string    `json:"defines"`
	Uses      []string    `json:"uses"`
	Changes   [0]string   `json:"changes"`
	Functions []candidate `json:"functions"`
	Refusal   string      `json:"refusal,omitempty"`
}

type candidate struct {
	Name    string   `json:"name"`
	Takes   [2]int   `json:"takes"`
	Returns bool     `json:"returns"`
	Uses    []string `json:"uses"`

	// adapter is the code of the function to call, if the candidate cannot be called by its name.
	adapter string
}

// adapterName is the name of that function.
const adapterName = hooks + "Adapter"

// implicit are the methods that a package may call, though the code never names them.
var implicit = []string{".Len", ".Less", ".Swap", ".Push", ".Pop", ".String", ".Error", ".Unwrap", ".Read", ".Write"}

// A piece is a declaration, or one of a group. The span is what goes if it is left out.
type piece struct{ node, span ast.Node }

func piecesOf(file *ast.File) (pieces []piece) {
	for _, declaration := range file.Decls {
		group, ok := declaration.(*ast.GenDecl)
		switch {
		case !ok || group.Tok == token.CONST: // constants depend on their places in the group
			pieces = append(pieces, piece{declaration, declaration})
		case !group.Lparen.IsValid():
			pieces = append(pieces, piece{group.Specs[0], group})
		default:
			for _, spec := range group.Specs {
				pieces = append(pieces, piece{spec, spec})
			}
		}
	}
	return pieces
}

func pathOf(spec *ast.ImportSpec) string {
	unquoted, _ := strconv.Unquote(spec.Path.Value)
	return unquoted
}

var version = regexp.MustCompile(`[./]v\d+$`)

func nameOf(spec *ast.ImportSpec) string {
	if spec.Name != nil {
		return spec.Name.Name
	}
	return path.Base(version.ReplaceAllString(pathOf(spec), ""))
}

func (s source) outline() []statement {
	statements := []statement{}
	lineAt := func(at token.Pos) int { return 1 + bytes.Count(s.text[:at-1], []byte("\n")) }
	for _, p := range piecesOf(s.file) {
		st := statement{Kind: "declaration", Defines: []string{}, Uses: s.usesOf(p.node), Functions: []candidate{}}
		st.Lines = [2]int{lineAt(p.span.Pos()), lineAt(p.span.End())}
		switch node := p.node.(type) {
		case *ast.ImportSpec:
			st.describeImport(node)
		case *ast.FuncDecl:
			s.describeFunction(&st, node)
		case *ast.TypeSpec:
			st.Defines, st.Uses = []string{node.Name.Name}, append(st.Uses, implicit...)
		default:
			s.describeValues(&st, node)
		}
		statements = append(statements, st)
	}
	return statements
}

func (st *statement) describeImport(spec *ast.ImportSpec) {
	st.Kind, st.Defines, st.Uses = "import", []string{nameOf(spec)}, []string{}
	switch {
	case !slices.Contains(available(), pathOf(spec)):
		packages := strings.Join(available(), ", ")
		st.Refusal = fmt.Sprintf("package %s is not available here; the packages are %s", pathOf(spec), packages)
	case nameOf(spec) == ".":
		st.Defines = []string{"*"}
	}
}

func (s source) describeValues(st *statement, declaration ast.Node) {
	ast.Inspect(declaration, func(node ast.Node) bool {
		spec, ok := node.(*ast.ValueSpec)
		for i := 0; ok && i < len(spec.Names); i++ {
			name := spec.Names[i].Name
			st.Defines = append(st.Defines, name)
			if len(spec.Values) != len(spec.Names) {
				continue
			}
			if literal, isFunction := spec.Values[i].(*ast.FuncLit); isFunction {
				st.Functions = append(st.Functions, s.adapted(name, literal.Type, st.Uses, "", name))
			}
		}
		return !ok
	})
}

func (s source) describeFunction(st *statement, f *ast.FuncDecl) {
	name := f.Name.Name
	switch {
	case f.Recv == nil && name == "init":
		st.Defines = s.variablesSetBy(st.Uses)
	case f.Recv == nil && f.Type.TypeParams == nil:
		st.Defines, st.Functions = []string{name}, []candidate{candidateOf(name, f.Type, st.Uses)}
	case f.Recv == nil:
		st.Defines, st.Functions = []string{name}, []candidate{s.adapted(name, f.Type, st.Uses, "", name)}
	default:
		st.Defines = []string{"." + name}
		owner := strings.TrimPrefix(s.textOf(f.Recv.List[0].Type), "*")
		if f.Type.Params.NumFields() == 0 && strings.HasSuffix(owner, "Node") { // the list is its receiver
			taking := &ast.FuncType{Params: f.Recv, Results: f.Type.Results}
			st.Functions = []candidate{s.adapted(owner+"."+name, taking, st.Uses, "", "(*"+owner+")."+name)}
			return
		}
		receiver := "new(" + owner + ")"
		if constructor := s.constructorOf(owner); constructor != "" {
			receiver, st.Uses = constructor+"()", append(st.Uses, constructor)
		}
		st.Functions = []candidate{s.adapted(owner+"."+name, f.Type, st.Uses, "receiver := "+receiver, "receiver."+name)}
	}
}

// variablesSetBy returns the package's variables that code with those uses can reach, and so may set.
func (s source) variablesSetBy(uses []string) []string {
	variables, reached := []string{}, slices.Clone(uses)
	for i := 0; i < len(reached); i++ {
		object := s.file.Scope.Lookup(reached[i]) //nolint:staticcheck // one file needs no type checker
		switch {
		case object == nil || slices.Index(reached, reached[i]) < i:
		case object.Kind == ast.Var:
			variables = append(variables, reached[i])
		case object.Kind == ast.Fun:
			reached = append(reached, s.usesOf(object.Decl.(ast.Node))...)
		}
	}
	return variables
}

// constructorOf returns the name of a function that takes nothing and returns one of that type, or "".
func (s source) constructorOf(owner string) string {
	for _, declaration := range s.file.Decls {
		f, ok := declaration.(*ast.FuncDecl)
		isPlain := ok && f.Recv == nil && f.Type.Params.NumFields() == 0 && f.Type.Results.NumFields() == 1
		if isPlain && strings.TrimPrefix(s.textOf(f.Type.Results.List[0].Type), "*") == owner {
			return f.Name.Name
		}
	}
	return ""
}

func candidateOf(name string, t *ast.FuncType, uses []string) candidate {
	count := t.Params.NumFields()
	c := candidate{Name: name, Takes: [2]int{count, count}, Returns: t.Results.NumFields() > 0, Uses: uses}
	if count > 0 {
		if _, isVariadic := t.Params.List[len(t.Params.List)-1].Type.(*ast.Ellipsis); isVariadic {
			c.Takes = [2]int{count - 1, math.MaxInt32}
		}
	}
	return c
}

// adapted returns a candidate with an adapter, which runs the statement first, and then calls the callee.
func (s source) adapted(name string, t *ast.FuncType, uses []string, first, callee string) candidate {
	var parameters, arguments []string
	for _, field := range t.Params.List {
		for range max(1, len(field.Names)) {
			argument := fmt.Sprint(hooks, len(arguments))
			parameters = append(parameters, argument+" "+s.textOf(field.Type))
			if _, isVariadic := field.Type.(*ast.Ellipsis); isVariadic {
				argument += "..."
			}
			arguments = append(arguments, argument)
		}
	}
	c := candidateOf(name, t, uses)
	results, call := "", callee+"("+strings.Join(arguments, ", ")+")"
	if c.Returns {
		results, call = s.textOf(t.Results), "return "+call
	}
	c.adapter = fmt.Sprintf("\nfunc %s(%s) %s { %s; %s }", adapterName, strings.Join(parameters, ", "), results, first, call)
	return c
}

// usesOf returns the top-level names in a declaration, and with a dot, the members that it names.
func (s source) usesOf(declaration ast.Node) []string {
	uses, members := []string{}, map[*ast.Ident]bool{}
	for node := range ast.Preorder(declaration) {
		switch node := node.(type) {
		case *ast.SelectorExpr:
			members[node.Sel] = true
		case *ast.InterfaceType:
			for _, method := range node.Methods.List {
				for _, name := range method.Names {
					members[name] = true
				}
			}
		case *ast.FuncDecl:
			members[node.Name] = false
		case *ast.Ident:
			isMember, isListed := members[node]
			//nolint:staticcheck // one file needs no type checker
			isTopLevel := !isListed && (node.Obj == nil || node.Obj == s.file.Scope.Lookup(node.Name))
			if isMember {
				uses = append(uses, "."+node.Name)
			} else if isTopLevel && node.Name != "_" {
				uses = append(uses, node.Name)
			}
		}
	}
	return uses
}
