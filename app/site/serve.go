package site

import (
	"net/http"
	"strconv"
	"strings"
)

const (
	// pagePolicy is also written into each page, for static hosts that send no headers of ours.
	pagePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
		"object-src 'none'; base-uri 'none'; form-action 'self'"
	headerPolicy = pagePolicy + "; frame-ancestors 'none'"
)

// ServeHTTP answers GET and HEAD from the site's own list of files. It never touches the disk.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", headerPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cross-Origin-Opener-Policy", "same-origin")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		h.Set("Allow", "GET, HEAD")
		http.Error(w, "This server only hands out files.", http.StatusMethodNotAllowed)
		return
	}
	name, found := s.find(r.URL.Path)
	h.Set("Vary", "Accept-Encoding")
	h.Set("Cache-Control", s.cacheControl(name))
	if name == addSlashFile {
		h.Set("Service-Worker-Allowed", s.base)
	}
	if !found {
		s.send(w, r, http.StatusNotFound, name)
		return
	}
	// The tag is weak because it stands for the compressed and the plain form alike.
	tag := `"` + s.version + `"`
	h.Set("ETag", "W/"+tag)
	if known := r.Header.Get("If-None-Match"); known == "*" || strings.Contains(known, tag) {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	s.send(w, r, http.StatusOK, name)
}

// find returns the name of the file at a URL's path, or else that of the "not found" page.
func (s *Site) find(urlPath string) (name string, found bool) {
	if rest, ok := strings.CutPrefix(urlPath, s.base); ok && (rest == "" || rest[0] == '/') {
		index := strings.TrimSuffix(rest, "/") + "/index.html"
		for _, candidate := range []string{rest, index} {
			if name := strings.TrimPrefix(candidate, "/"); s.files[name] != nil {
				return name, true
			}
		}
	}
	return notFoundFile, false
}

func (s *Site) cacheControl(name string) string {
	switch {
	case strings.HasPrefix(name, s.version+"/"):
		return "public, max-age=31536000, immutable"
	case keepsAddress(name):
		return "public, max-age=3600"
	}
	return "no-cache"
}

// send ignores errors in writing, which only say that the client has left.
func (s *Site) send(w http.ResponseWriter, r *http.Request, status int, name string) {
	f, h := s.files[name], w.Header()
	h.Set("Content-Type", contentType(name))
	length := f.size()
	compress := len(f) < length && acceptsGzip(r.Header.Get("Accept-Encoding"))
	if compress {
		length = len(f)
		h.Set("Content-Encoding", "gzip")
	}
	h.Set("Content-Length", strconv.Itoa(length))
	w.WriteHeader(status)
	switch {
	case r.Method == http.MethodHead:
	case compress:
		w.Write(f)
	default:
		f.unpack(w)
	}
}

func acceptsGzip(header string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		coding, weight, _ := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if coding == "gzip" {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}
