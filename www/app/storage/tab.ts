// What is typed or chosen but in no scene yet. It outlives its panel or dialog, and a reload of the tab.

/** The fields of the result are there to be changed. */
export function keptInTab<Fields extends object>(name: string, fields: Fields): Fields {
  const key = `pathscope-${name}`;
  const attempt = (work: () => unknown): void => {
    try {
      work();
    } catch {
      // Where storage is blocked or full, the fields last until the reload.
    }
  };
  attempt(() => Object.assign(fields, JSON.parse(sessionStorage.getItem(key) ?? "{}")));
  addEventListener("pagehide", () =>
    attempt(() => {
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify(fields));
    }),
  );
  return fields;
}
