// Keeps what the user types into the pre-rendered page. The app replaces every element when it starts,
// so the text, caret and focus move to the new field with the same id.

const typeahead = (() => {
  /** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
  /** @typedef {{value: string, checked?: boolean, files?: FileList, start?: number, end?: number}} Content */

  /** @type {Map<string, Content>} by the field's id */
  const edits = new Map();
  let focused = document.activeElement;
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };

  /** @param {Field} field */
  const isTick = (field) => field.type === "checkbox" || field.type === "radio";

  /** @param {Field} field */
  function note(field) {
    const { id, value, checked, files, selectionStart: start, selectionEnd: end } = field;
    edits.delete(id); // to replay in the order of the last changes
    edits.set(id, { value, checked, files, start, end });
  }

  /** @param {Field} field @param {Content} content */
  function fill(field, content) {
    if (field.type === "file") field.files = content.files;
    else field.value = content.value;
    if (typeof content.start === "number") field.setSelectionRange(content.start, content.end);
  }

  /** @param {(field: Field, content: Content) => void} apply */
  function restore(apply) {
    for (const [id, content] of edits) {
      const field = document.getElementById(id);
      if (field) apply(field, content);
    }
    document.getElementById(focused?.id)?.focus({ preventScroll: true });
  }

  /** Makes the new fields look like the old ones at once: keys pressed during the start arrive next. */
  function carryOver() {
    restore((field, content) => isTick(field) || fill(field, content));
  }

  /** Tells the app of each change, once it has drawn the link's own state. */
  function replay() {
    loading.abort();
    restore((field, content) => {
      if (!isTick(field)) {
        fill(field, content);
        for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
      } else if (field.checked !== content.checked) {
        field.click();
      }
    });
  }

  // On a slow link the page shows before this script runs.
  for (const field of document.querySelectorAll("input[id], textarea[id]")) {
    if (isTick(field) ? field.checked && !field.defaultChecked : field.value !== field.defaultValue) note(field);
  }
  document.addEventListener("input", (event) => note(event.target), options);
  document.addEventListener("keyup", (event) => edits.has(event.target.id) && note(event.target), options);
  document.addEventListener("focusin", (event) => (focused = event.target), options);
  document.addEventListener("submit", (event) => event.preventDefault(), options);

  return { carryOver, replay };
})();
