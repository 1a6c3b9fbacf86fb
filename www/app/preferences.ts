// What the user has chosen for every visit. Language and theme are the browser's until then.

import { onSchemeChange, schemeOf } from "../element/media.ts";
import { type Language, languageOf } from "../text/language.ts";
import { cssVariables, THEMES, type Theme } from "../view/theme.ts";
import { type AppText, en } from "./text/en.ts";
import { ko } from "./text/ko.ts";

const TEXTS: Record<Language, AppText> = { en, ko };

type Name = "language" | "theme" | "address" | "own-script";

/** An iframe cannot see the page around it, so its address may give `lang` and `theme`. */
const QUERY = new URLSearchParams(location.search);

function recall(name: Name): string | null {
  try {
    return localStorage.getItem(`pathscope-${name}`);
  } catch {
    return null;
  }
}

/** Fires `change`. */
export class Preferences extends EventTarget {
  readonly #chosen = {
    language: QUERY.get("lang") ?? recall("language"),
    theme: QUERY.get("theme") ?? recall("theme"),
    address: recall("address"),
    "own-script": recall("own-script"),
  };

  constructor() {
    super();
    onSchemeChange(() => this.#apply());
    this.#apply();
  }

  get language(): Language {
    return languageOf([this.#chosen.language, ...navigator.languages]);
  }

  get chosenTheme(): "auto" | "light" | "dark" {
    const { theme } = this.#chosen;
    return theme === "light" || theme === "dark" ? theme : "auto";
  }

  /** Where the user has published the app, as they typed it. */
  get address(): string {
    return this.#chosen.address ?? "";
  }

  /** Whether the author uploads embed.js beside their page, so that snippets must point there. */
  get hasOwnScript(): boolean {
    return this.#chosen["own-script"] === "true";
  }

  get scheme(): "light" | "dark" {
    return schemeOf(this.#chosen.theme);
  }

  get theme(): Theme {
    return THEMES[this.scheme];
  }

  get text(): AppText {
    return TEXTS[this.language];
  }

  choose(name: Name, value: string): void {
    this.#chosen[name] = value;
    this.#apply();
    try {
      localStorage.setItem(`pathscope-${name}`, value);
    } catch {
      // The choice still holds for this visit.
    }
  }

  #apply(): void {
    document.documentElement.lang = this.language;
    document.documentElement.style.cssText = cssVariables(this.theme);
    this.dispatchEvent(new Event("change"));
  }
}
