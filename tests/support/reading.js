// Shows what `Grid.parse` read, in a form that a test can compare.

import { Grid } from "../../dist/engine.js";

export function rowsOf(grid) {
  const symbol = (x, y) => (grid.isWall(x, y) ? "#" : `${grid.terrain(x, y)}`.replace("1", "."));
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbol(x, y)).join(""),
  );
}

export const read = (text, options) => rowsOf(Grid.parse(text, options)).join("/");
export const codes = (text, options) => Grid.parse(text, options).notes.map(({ code }) => code);
