// Command serve serves dist/ for local use:
//
//	go run serve.go [-addr 127.0.0.1:8080]
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// The system's own table often lacks these, or has them wrong.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".mjs":  "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
	".txt":  "text/plain; charset=utf-8",
	".wasm": "application/wasm",
}

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "the address to listen on; without a host it is 127.0.0.1, and port 0 picks a free port")
	flag.Parse()
	listener, err := listen("dist", *addr)
	if err == nil {
		fmt.Printf("Topple is at http://%s/\n", listener.Addr())
		server := http.Server{Handler: folder("dist"), ReadHeaderTimeout: 10 * time.Second}
		err = server.Serve(listener)
	}
	fmt.Fprintln(os.Stderr, "serve:", err)
	os.Exit(1)
}

func listen(dir, addr string) (net.Listener, error) {
	if _, err := os.Stat(path.Join(dir, "index.html")); err != nil {
		return nil, fmt.Errorf("there is no build in %s/; run ./build.sh, then run this from the project's root", dir)
	}
	if port := strings.TrimPrefix(addr, ":"); strings.Trim(port, "0123456789") == "" {
		addr = "127.0.0.1:" + port
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; choose another port with -addr, such as -addr 127.0.0.1:0 for any free one", addr)
	}
	return listener, err
}

// A folder serves the files below it, and nothing that a link or ".." leads out to.
type folder string

func (dir folder) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "only GET and HEAD are served", http.StatusMethodNotAllowed)
		return
	}
	name := path.Clean("/" + r.URL.Path)[1:]
	if strings.HasSuffix(r.URL.Path, "/") {
		name = path.Join(name, "index.html")
	}
	accept := strings.Join(r.Header.Values("Accept-Encoding"), ",")
	if strings.Contains(r.Header.Get("Range"), ",") {
		accept = "" // Content-Encoding would be taken for that of the multipart body
	}
	file, info, encoding, err := dir.openBest(name, accept)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()

	header := w.Header()
	contentType, known := contentTypes[path.Ext(name)]
	if !known {
		contentType = "application/octet-stream"
	}
	if encoding != "" {
		header.Set("Content-Encoding", encoding)
	}
	header.Set("Content-Type", contentType)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache") // keep it, but ask whether it was rebuilt
	header.Set("ETag", fmt.Sprintf(`"%x-%x%s"`, info.ModTime().UnixNano(), info.Size(), encoding))
	http.ServeContent(w, r, name, info.ModTime(), file)
}

// openBest opens the form of a file that the client likes best, and of equals the smallest.
func (dir folder) openBest(name, acceptEncoding string) (*os.File, fs.FileInfo, string, error) {
	type form struct{ encoding, suffix string }
	forms := []form{{"br", ".br"}, {"gzip", ".gz"}, {"", ""}}
	weight := func(f form) float64 { return weightOf(acceptEncoding, cmp.Or(f.encoding, "identity")) }
	slices.SortStableFunc(forms, func(a, b form) int { return cmp.Compare(weight(b), weight(a)) })
	for _, form := range forms {
		if form.encoding != "" && weight(form) == 0 {
			continue
		}
		// The folder is opened for each request, because a rebuild replaces it.
		file, err := os.OpenInRoot(string(dir), name+form.suffix)
		if err != nil {
			continue
		}
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file, info, form.encoding, nil
		}
		file.Close()
	}
	return nil, nil, "", fs.ErrNotExist
}

// weightOf returns how much an Accept-Encoding header likes an encoding, from 0 for not at all to 1.
func weightOf(header, encoding string) (others float64) {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		name, parameter, _ := strings.Cut(offer, ";")
		weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
		if err != nil {
			weight = 1
		}
		switch strings.TrimSpace(name) {
		case encoding:
			return weight
		case "*":
			others = weight
		}
	}
	return others
}
