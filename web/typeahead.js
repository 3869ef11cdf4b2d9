// Keeps what the user types into the pre-rendered page. The app replaces every element when it starts,
// so the text, caret and focus move to the new field with the same id.
"use strict";

const typeahead = (() => {
  /** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

  /** @type {Set<Field>} */
  const edited = new Set();
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };

  /** @param {Field} field */
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";

  // On a slow link the page shows before this script runs.
  for (const field of document.querySelectorAll("input[id], textarea[id]")) {
    if (isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue) edited.add(field);
  }
  document.addEventListener("input", (event) => edited.add(event.target), options);
  document.addEventListener("submit", (event) => event.preventDefault(), options);

  /** @param {Field} old */
  function replay(old) {
    const field = document.getElementById(old.id);
    if (!field || field === old) return;
    if (isTick(old)) {
      if (field.checked !== old.checked && (old.checked || old.type === "checkbox")) field.click();
      return;
    }
    if (old.type === "file") field.files = old.files;
    else field.value = old.value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** @param {Element} old */
  function refocus(old) {
    const field = document.getElementById(old.id);
    field?.focus({ preventScroll: true });
    if (typeof old.selectionStart === "number") field?.setSelectionRange(old.selectionStart, old.selectionEnd);
  }

  /** Call it just before the app starts, and call its result once the app has drawn the page. */
  function handOver() {
    let focused = document.activeElement;
    document.addEventListener("focusin", (event) => (focused = event.target), options);
    return () => {
      loading.abort();
      edited.forEach(replay);
      if (focused?.id) refocus(focused);
    };
  }

  return { handOver };
})();
