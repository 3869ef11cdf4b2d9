package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"github.com/tilemind/tilemind/app/internal/i18n"
	"github.com/tilemind/tilemind/solver/textfile"
)

// File is a file from the user, as bytes, or the reason why it was not read.
type File struct {
	Name string
	Data []byte

	problem i18n.Message // of the name {0} and the limit {1}, in MB
	limit   int
}

// Decoded returns the file with its data as UTF-8, or with that as its problem.
func (f File) Decoded() File {
	text, err := textfile.Decode(f.Data)
	f.Data = text
	if err != nil {
		f.problem = MsgNotText
	}
	return f
}

// Problem says why the file was not read, or is empty.
func (f File) Problem(lang i18n.Lang) string { return lang.T(f.problem, f.Name, f.limit>>20) }

// FileButton opens the browser's file chooser.
type FileButton struct {
	app.Compo
	ID     string
	Label  string
	Accept string
	Limit  int // bytes, in whole MB
	OnFile func(app.Context, File)
}

// Render draws a button around a hidden file input.
func (b *FileButton) Render() app.UI {
	return app.Label().Class("button").Body(
		app.Input().Type("file").ID(b.ID).Class("sr-only").Accept(b.Accept).OnChange(b.change),
		IconUpload.UI(),
		app.Span().Text(b.Label),
	)
}

func (b *FileButton) change(ctx app.Context, _ app.Event) {
	readFirst(ctx, ctx.JSSrc().Get("files"), b.Limit, b.OnFile)
	ctx.JSSrc().Set("value", "") // so that the same file can be chosen again
}

// DropZone takes a file that is dropped anywhere on its body.
type DropZone struct {
	app.Compo
	Label  string // shown while a file is held over it
	Limit  int    // bytes, in whole MB
	Body   func() app.UI
	OnFile func(app.Context, File)

	over bool
}

// Render draws the body.
func (z *DropZone) Render() app.UI {
	return app.Div().Class("drop-zone").DataSet("over", z.over).DataSet("label", z.Label).
		OnDragOver(z.dragOver).OnDragLeave(z.dragLeave).OnDrop(z.drop).Body(z.Body())
}

func holdsFiles(e app.Event) bool {
	return e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
}

func (z *DropZone) dragOver(_ app.Context, e app.Event) {
	z.over = holdsFiles(e)
	if z.over {
		e.PreventDefault()
	}
}

func (z *DropZone) dragLeave(app.Context, app.Event) { z.over = false }

func (z *DropZone) drop(ctx app.Context, e app.Event) {
	z.over = false
	if holdsFiles(e) {
		e.PreventDefault()
		readFirst(ctx, e.Get("dataTransfer").Get("files"), z.Limit, z.OnFile)
	}
}

func readFirst(ctx app.Context, files app.Value, limit int, done func(app.Context, File)) {
	if files.Length() == 0 {
		return
	}
	source := files.Index(0)
	file := File{Name: source.Get("name").String(), limit: limit}
	if source.Get("size").Float() > float64(limit) {
		file.problem = msgFileTooLarge
		done(ctx, file)
		return
	}
	Await(source.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		switch {
		case !ok:
			file.problem = msgFileUnreadable
		case buffer.Get("byteLength").Int() == 0:
			file.problem = msgFileEmpty
		default:
			file.Data = make([]byte, buffer.Get("byteLength").Int())
			app.CopyBytesToGo(file.Data, app.Window().Get("Uint8Array").New(buffer))
		}
		ctx.Emit(func() { done(ctx, file) })
	})
}

// Await calls done with the value of a promise, or with the reason why it was
// rejected. That call is not on the UI goroutine.
func Await(promise app.Value, done func(value app.Value, ok bool)) {
	var resolved, rejected app.Func
	settle := func(ok bool) app.Func {
		return app.FuncOf(func(_ app.Value, args []app.Value) any {
			resolved.Release()
			rejected.Release()
			done(args[0], ok)
			return nil
		})
	}
	resolved, rejected = settle(true), settle(false)
	promise.Call("then", resolved, rejected)
}

// Download has the browser save the data as a file.
func Download(name, mediaType string, data []byte) {
	window := app.Window()
	bytes := window.Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(bytes, data)
	blob := window.Get("Blob").New(window.Get("Array").Call("of", bytes), map[string]any{"type": mediaType})
	address := window.Get("URL").Call("createObjectURL", blob)
	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) })
}
