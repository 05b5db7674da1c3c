/** The few elements that the shell makes itself. Strings always become text. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function button(label: string, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const made = element("button", "cd-button small", label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function offerFile(name: string, text: string): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
