package file

import (
	"mime"
	"net/url"
	"path"
)

// mediaExtensions gives the hint that a file's name would, for the formats whose content may not tell.
var mediaExtensions = map[string]string{
	"text/html": ".html", "text/csv": ".csv", "text/tab-separated-values": ".tsv", "text/markdown": ".md", "message/rfc822": ".eml",
}

// Served notes what a web server said of the file.
func (f *File) Served(address, contentType string) {
	kind, parameters, _ := mime.ParseMediaType(contentType)
	f.Charset, f.Known.URL, f.Hint = parameters["charset"], address, mediaExtensions[kind]
	if parsed, err := url.Parse(address); err == nil && f.Hint == "" {
		f.Hint = path.Ext(parsed.Path)
	}
}
