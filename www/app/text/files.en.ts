// What the app says about files, in English.

import type { Problem } from "../../engine/problem.ts";
import type { MapNote, Meaning } from "../../engine/reading.ts";
import { en as figure, place, type Wording } from "../../text/en.ts";
import { num } from "../../text/format.ts";

/** Mistakes in calling the package, which the page does not make. */
type Unseen = "not-begun" | "still-running" | "not-loaded" | "freed";

const problems: Wording<Problem, Exclude<Problem["code"], Unseen>> = {
  ...figure.problems,
  "bad-header": ({ line, name }) => `Line ${line}: the header has no valid ${name}.`,
  "map-type": ({ line, found }) => `Line ${line}: map type “${found}” is a different format; only “octile” is read.`,
  "row-count": ({ line, found, expected }) =>
    `Line ${line}: the map has ${found} rows, but its header says ${expected}.`,
  brackets: (facts) => `${place(facts)} the brackets do not form one table of rows.`,
  "no-trips": () => "This map has no two floor cells side by side, so there is no trip to race.",
  "bad-scenario": ({ line }) => `Line ${line}: expected a scenario row of nine fields.`,
  "not-utf8": () => "This file is not UTF-8 text. Save it as UTF-8 and try again.",
  "bad-image": () => "This image cannot be read, or has more than 64 million pixels.",
  "bad-yaml": () => "This is not a robot map’s YAML file, which gives image, occupied_thresh and free_thresh.",
  "unknown-setting": ({ name }) => `There is no setting called “${name}”.`,
  "lesson-too-long": ({ limit }) => `A lesson holds at most ${limit / 1000},000 characters.`,
  "too-many-blocks": ({ limit }) => `A lesson holds at most ${limit} figures and exercises.`,
  "block-too-large": ({ limit }) => `This map is too large here: its sides may be ${limit} cells at most.`,
  unsuited: ({ why }) =>
    ({
      "no-path": "This exercise needs a map with a path from its start to its goal.",
      "no-step":
        "This search is too short for this exercise, or finds nothing new at that step. Try another step, such as step 1.",
      "no-parent": "This exercise needs a cell, and a neighbour from which one legal step leads to it.",
      "one-way": "This exercise needs a search that runs from one end.",
      "plain-search":
        "An exercise takes one goal and a unit of one cell. It takes no walk, flow field, nearest cell or terrain multipliers.",
      "any-angle": "This exercise needs a search that keeps to the grid’s steps. Theta* and Waypoints do not.",
      landmarks: "A student cannot work out H from landmarks by hand. Choose another heuristic.",
      choices: "A choice needs at least two answers, and exactly one that is marked right.",
      quote: "A quote such as {cost} works only in prose. Write the number itself here.",
      "no-line": "A line needs at least one tile between its ends.",
    })[why],
  "lab-map-too-large": ({ limit }) => `Code runs on maps of up to ${limit} × ${limit} cells. Choose a smaller map.`,
  "jump-on-terrain": () => "Your jump function is for maps without terrain. Choose a map that has only walls.",
  "no-python": () =>
    "Python is 13 MB, which is too large to go inside this one file. Write JavaScript here, or open this in the full Pathscope site.",
  "code-too-long": ({ limit }) => `A program may have at most ${num(limit)} characters.`,
  "other-language": () =>
    "The code lab runs only Python and JavaScript. For another language, run the program yourself, and paste its output under Check.",
  "no-interpreter": ({ reason }) => `This browser could not run the code (${reason}). Your code is kept.`,
  "bad-hand-in": () => "This is not a hand-in file, or it is damaged.",
  "other-lesson": ({ title }) => `None of its answers is for this lesson as it is now. It was saved from “${title}”.`,
  "too-many-files": ({ limit }) =>
    `That folder has more than ${limit} files. Drop a smaller folder, or only the files that you need.`,
  "missing-file": ({ file }) => `${file} could not be fetched from beside this page.`,
  "needs-image": ({ file }) => `This file only describes ${file}. Open both together.`,
  packed: ({ format }) => `This is a ${format} file, not a map. Unpack or export the map first.`,
  "not-a-map": ({ format }) => `This ${format} holds no map: no table of cells, and no Tiled or LDtk level.`,
  syntax: (facts) => `${place(facts)} this is not valid ${facts.format}.`,
  damaged: ({ format }) => `This ${format} file is cut off or damaged.`,
  "no-layer": ({ format }) => `This level has no ${format === "LDtk" ? "IntGrid" : "tile"} layer.`,
  "bad-layer": ({ name }) => `The layer “${name}” is damaged, or does not have the size that it states.`,
  orientation: ({ found }) => `This map is ${found}. Only square cells can be searched.`,
  "level-elsewhere": ({ file }) => `This level is saved in a file of its own. Open ${file}.`,
  "no-width": ({ count }) => `Nothing says how wide this list of ${num(count)} cells is. Give it a “width”.`,
  elided: ({ line }) =>
    `Line ${line}: “...” stands for cells that were left out. Print all of them, with print(grid.tolist()) for numpy, or print(frame.to_csv()) for pandas.`,
  "bad-quote": ({ source }) => `${source} names a figure, a pane or a cell that is not there.`,
  "bad-formula": ({ reason }) => `The formula has a mistake. ${reason}`,
  "formula-too-long": ({ limit }) => `A formula may have at most ${num(limit)} characters.`,
  "unclosed-block": () => "This block has no closing line. End it with a line of three backticks (```).",
  "bad-fence": () => "A block must begin with three backticks (```) at the start of a line.",
  "needs-colon": ({ name }) => `Write a colon after the setting’s name, as in “${name}: …”.`,
  "unused-line": () => "This line is neither a setting nor a row of the map, so nobody sees it.",
  "too-deep": ({ limit }) => `This file is nested more than ${limit} deep.`,
  "too-many-elements": ({ limit }) => `This file has more than ${num(limit)} XML tags.`,
  "too-many-tiles": ({ limit }) => `This level has more than ${num(limit)} tiles in all its layers.`,
  "too-many-symbols": ({ limit }) => `This table has more than ${num(limit)} different symbols.`,
};

export const meaningName = (meaning: Meaning): Exclude<Meaning, object> | "terrain" =>
  typeof meaning === "object" ? "terrain" : meaning;

/** A map among other text is named by its lines. */
export const isLines = (name: string): boolean => /^\d+–\d+$/.test(name);

const READ_AS = { wall: "wall", floor: "floor", start: "the start", goal: "the goal", terrain: "costs" };

function named(names: string[], more: number): string {
  const quoted = names.map((name) => (/^-?\w+$/.test(name) ? name : `“${name}”`));
  return figure.list(more > 0 ? [...quoted, `${num(more)} more`] : quoted);
}

const notes: Wording<MapNote> = {
  "guessed-meaning": ({ symbols, more, meaning }) =>
    `Read ${named(symbols, more)} as ${READ_AS[meaningName(meaning)]}.`,
  "guessed-layer": ({ name }) => `Read the walls from the layer “${name}”.`,
  "guessed-level": ({ name, count }) =>
    `Opened ${isLines(name) ? `lines ${name}` : `“${name}”`}, one of ${count} maps.`,
  "guessed-width": ({ width }) => `No width is stated; read it as ${width}.`,
  "guessed-endpoints": ({ line, isRowFirst, isFromOne }) =>
    `Read the coordinates on line ${line} as ${isRowFirst ? "row, column" : "x, y"}${isFromOne ? ", counted from 1" : ""}.`,
  "other-reading": ({ walls, more }) => `The map fits as well with ${named(walls, more)} as wall instead.`,
  "may-be-path": ({ symbol }) =>
    `Read ${symbol} as wall, but its cells join the start to the goal. They may be a drawn path.`,
  "missing-tileset": ({ file }) =>
    `The tileset ${file} is missing, and may mark walls. Drop it, or its folder, on the page. A command needs it at the path that the level names.`,
  "unused-layers": ({ names, more }) =>
    `Some things in ${named(names, more)} may be walls, but were not read as walls.`,
  "shaped-tiles": ({ names, more }) => `Read the tiles with a collision shape in ${named(names, more)} as walls too.`,
  "unread-templates": ({ names, more }) =>
    `The object templates ${named(names, more)} are missing, and may hold walls or an endpoint. Drop them, or their folder, on the page.`,
  "rounded-shapes": ({ layer }) => `The shapes in “${layer}” do not follow the grid, and were rounded to whole cells.`,
  "terrain-letters": () =>
    "The letters are kinds of terrain whose costs are not in the file. Read all of them as floor.",
  "skipped-labels": () => "Read the counting numbers at the edge as labels, not as cells.",
  "skipped-frame": () => "Read the lines around the map as a frame, not as walls.",
  water: () => "Read water as wall, though the format lets it be crossed from water.",
  "unknown-cells": () => "Read unknown cells as wall.",
  "skipped-line": ({ line }) => `Left out line ${line}, which does not fit the map.`,
  "skipped-spaces": () => "Read spaces as padding, not as cells.",
  joined: ({ line }) => `Read the rows before and after line ${line} as one map.`,
  "first-of-several": ({ symbol, count }) => `“${symbol}” marks ${num(count)} cells; took the first.`,
  "no-such-symbol": ({ symbol }) => `“${symbol}” is not in the map.`,
};

export const files = {
  problems,
  notes,
  symbols: {
    title: "How to read this map",
    change: "Change",
    moreGuesses: (count: number): string => `(${count} more ${count === 1 ? "guess" : "guesses"})`,
    layer: "Layer",
    level: "Level",
    allLayers: "All that is marked as solid",
    choice: (name: string): string => (isLines(name) ? `Lines ${name}` : name || "Unnamed"),
    aliases: {
      " ": "Space",
      "": "Missing",
      empty: "Empty",
      water: "Water",
      free: "Free",
      unknown: "Unknown",
      occupied: "Occupied",
    } as Record<string, string | undefined>,
    cells: (count: number): string => `${num(count)} ${count === 1 ? "cell" : "cells"}`,
    meaningOf: (symbol: string): string => `Meaning of ${symbol}`,
    choose: "Choose…",
    meanings: { wall: "Wall", floor: "Floor", start: "Start", goal: "Goal" },
    terrain: (times: number): string => `Terrain ×${times}`,
    decide: "Choose below what it stands for.",
    rarer: (count: string): string => `${count} rarer symbols are not listed.`,
    swap: "Swap wall and floor",
    restIsFloor: "Make the rest floor",
  },
};
