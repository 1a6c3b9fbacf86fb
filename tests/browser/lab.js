// Drives a code lab: the code page, or one exercise of a lesson.

import { expect } from "./app.js";

export class Lab {
  constructor(app, root = app.page.locator(".workbench").first()) {
    Object.assign(this, { app, root, editor: root.locator(".cm-content"), outcome: root.locator(".outcome") });
  }

  static async open(app, fragment) {
    await app.open(fragment);
    return new Lab(app);
  }

  /** It selects everything and pastes over it. */
  async write(source) {
    await this.editor.click();
    await this.app.page.keyboard.press("ControlOrMeta+a");
    await this.app.page.keyboard.insertText(source);
  }

  /** It presses Run or Test, waits for the end, and gives the words of the result. */
  async press(name, source) {
    if (source !== undefined) await this.write(source);
    await this.app.press(name, this.root);
    await expect(this.outcome).not.toContainText("Press Run to see", { timeout: 60_000 });
    await expect(this.root.locator(".activity")).toHaveCount(0, { timeout: 60_000 });
    return (await this.outcome.innerText()).replaceAll("\u00a0", " ");
  }

  output() {
    return this.root.locator(".output pre").innerText();
  }
}
