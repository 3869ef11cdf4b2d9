package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
)

// Upload chooses a file with the given name and content in a file input.
func (p *Page) Upload(selector, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	p.check("writing the file to upload", os.WriteFile(path, content, 0o644))
	p.WaitFor(selector)
	p.do("uploading "+name, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}, chromedp.NodeReady))
}

// Drop drags a file with the given name and content onto an element.
func (p *Page) Drop(selector, name string, content []byte) {
	p.t.Helper()
	p.WaitFor(selector)
	p.Run(fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([Uint8Array.from("%x".match(/../g) ?? [], h => parseInt(h, 16))], %s));
		for (const type of ["dragenter", "dragover", "drop"])
			%s.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true}));
	}`, content, Quote(name), first(selector)))
}

// Download clicks an element and returns the file that the browser then saves.
func (p *Page) Download(selector string) (name string, content []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetDownloadBehavior, cdpbrowser.SetDownloadBehaviorParams{
		Behavior:         cdpbrowser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		DownloadPath:     dir,
	})
	p.check("allowing downloads", err)
	p.Click(selector)
	p.until(func() bool {
		// Until the file is whole, Chromium keeps it under a hidden or a .crdownload name.
		entries, _ := os.ReadDir(dir)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		return !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, ".crdownload")
	}, func() string { return "a download from " + selector })
	content, err = os.ReadFile(filepath.Join(dir, name))
	p.check("reading the download", err)
	return name, content
}

// clipboard is the one thing that all pages share.
var clipboard sync.Mutex

// AllowClipboard lets the page write the clipboard, and a test read it with navigator.clipboard.readText().
// A test that copies must call it, once: the clipboard is then its own until it ends.
func (p *Page) AllowClipboard() {
	p.t.Helper()
	clipboard.Lock()
	p.t.Cleanup(clipboard.Unlock)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission:       &cdpbrowser.PermissionDescriptor{Name: name},
			Setting:          cdpbrowser.PermissionSettingGranted,
			BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		})
		p.check("allowing "+name, err)
	}
}
