/** Makes each button of the class "copy" copy the text of its section. `data-done` says that it has. */
export function bindCopying() {
  for (const button of document.querySelectorAll("button.copy")) {
    const text = button.closest("section")?.querySelector("pre");
    if (!text || !(button instanceof HTMLElement)) continue;
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.textContent ?? "");
        button.textContent = button.dataset.done ?? "";
      } catch {
        // A page that was served without HTTPS has no clipboard, so the text is left ready for Ctrl-C.
        getSelection()?.selectAllChildren(text);
      }
    });
  }
}
