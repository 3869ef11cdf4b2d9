// Applies the stored theme before the first paint. The app writes it: see
// app/internal/shell/settings.go.
try {
  const { v, data } = JSON.parse(localStorage.getItem("tilemind.settings"));
  if (v === 1) document.documentElement.dataset.theme = data.theme;
} catch {
  // Nothing is stored, or storage is blocked: follow the system.
}

// The pre-rendered page is that of the empty link: see loader.css.
if (location.search) document.documentElement.dataset.replacing = "";
