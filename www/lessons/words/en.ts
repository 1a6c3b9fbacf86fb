// What lessons say around their own text, in English. ko.ts has the type of this file.

import { counted, en as parts } from "../../parts/words/en.ts";

export const en = {
  ...parts,
  atLine: (line: number): string => `Line ${line}:`,
  hasMistakes: "This lesson has mistakes. Mend them under Edit before you hand it out.",
  wholeRange: (min: string, max: string): string => `A whole number from ${min} to ${max}`,
  reveal: "Show the answer",
  otherMap: "The text here describes the map before your edit.",
  steps: { back: "Previous step", next: "Next step", all: "Show all the steps", one: "Show one step" },
  unlock: "Edit the map",
  unlocked: "Drag to draw walls, or to move the start and the flag.",
  previousSlide: "Previous slide",
  nextSlide: "Next slide",
  leave: "Leave the presentation",
  kinds: {
    next: "The next nodes",
    costs: "The costs of nodes",
    path: "A shortest path",
    neighbours: "Natural and forced neighbours",
    jumps: "Jump points",
    byte: "The direction byte",
    line: "A Bresenham line",
    choice: "A choice",
    code: "Code",
  },
  write: {
    ask: {
      heuristic: "Write a heuristic for A*, and press Test.",
      jump: "Write the jump function of Jump Point Search, and press Test.",
      program: "Write a program that searches the map, and press Test.",
    },
    key: "Any code that passes the test is right.",
  },
  handIn: {
    save: "Save a file to hand in",
    saved: "The file holds your answers and your code as they are now. Send it to your teacher.",
    needsName: "Type your name first.",
    askName: "Each student gets exercises of their own. Type your name as your teacher knows it.",
    seededFor: (name: string): string => `These exercises are for ${name}. Another name gives other exercises.`,
    useName: "Use this name",
    hidden: "Type your name at the top of the lesson to see this exercise.",
  },
  exercise: {
    title: (number: number): string => `Exercise ${number}.`,
    check: "Check",
    clear: "Clear",
    another: "Another like this",
    first: "Back to the first",
    again: "Try again",
    showKey: "Show the answer",
    done: "That is all of them.",
    key: "Answer:",
    how: {
      sequence: "Pick them one by one. With a keyboard: Tab to the map, arrows, Enter.",
      trail: "Pick each cell of the path, or only its corners, up to the flag. Pick an earlier cell to go back to it.",
      cells: "Pick a cell to mark it, and again to unmark it.",
      roles: "Choose a kind, and pick its cells.",
    },
  },
  rules: {
    costs: (straight: string, diagonal: string): string =>
      `A straight step costs ${straight}, and a diagonal ${diagonal}.`,
    straightCost: (straight: string): string => `A step costs ${straight}.`,
    diagonals: {
      "no-corner-cutting": "A diagonal needs both cells beside it free.",
      "one-corner": "A diagonal needs one of the cells beside it free.",
      always: "A diagonal may pass any corner.",
      never: "There are no diagonal steps.",
    },
    terrain: {
      mean: "A step’s cost is multiplied by the mean of its two cells’ digits; plain floor is 1.",
      entered: "A step’s cost is multiplied by the digit of the cell that it enters.",
    },
    heuristic: (name: string): string => `H: ${name}.`,
    estimate: (name: string, goal: string): string => `H: ${name}, to the goal at ${goal}.`,
  },
  next: {
    ask: (method: string, taken: number, count: number): string =>
      `${method} has expanded ${taken === 1 ? "only S" : `${counted(taken, "node")}, beginning with S`}. The other outlined nodes are open. Which ${count === 1 ? "does it expand next" : `${count} nodes does it expand next, in order`}?`,
    lowest: (nodes: string): string =>
      `Numbers in cells are rounded to fit. The lowest open nodes, in no order: ${nodes}.`,
    ties: "Nodes with / between them are tied. You may choose any of them, and the later steps may then differ.",
  },
  costs: {
    ask: (cell: string, g: string, letters: string): string =>
      `The search now expands ${cell}, whose G is ${g}. What ${letters} does it give each marked cell?`,
    unfinished: "Fill in every box first.",
    decimals: "One decimal is enough.",
    wrong: (letter: string, cell: string): string => `Look at ${letter} of ${cell}.`,
    g: (parent: string, before: string, step: string, g: string): string =>
      `G is that of ${parent} plus the step: ${before} + ${step} = ${g}.`,
  },
  path: {
    ask: "Draw a shortest path from S to the flag.",
    unfinished: "The path has not reached the flag yet.",
    right: (cost: string): string => `It costs ${cost}, and nothing is cheaper.`,
    key: (cost: string, corners: string): string => `Any path that costs ${cost}, such as ${corners}.`,
  },
  neighbours: {
    ask: (from: string, cell: string): string =>
      `Jump Point Search steps from ${from} to ${cell}. Mark the natural and the forced neighbours of ${cell}.`,
    legal: "Mark only cells that it can step to.",
    roles: { natural: "● Natural", forced: "◆ Forced" },
    key: (natural: string, forced: string): string => `Natural: ${natural}. Forced: ${forced}.`,
    stray: (stray: string, cell: string): string => `${stray} is not a neighbour of ${cell}.`,
    itself: (cell: string): string => `${cell} is the cell in question. Mark only the cells around it.`,
  },
  byte: {
    ask: (from: string, cell: string): string =>
      `Jump Point Search steps from ${from} to ${cell}, and makes a node there. Set its direction byte.`,
    blocked: "A natural direction is set even if it is blocked; its scan then ends at once.",
    wrong: (bit: string, value: number): string => `Bit ${bit} should be ${value}.`,
  },
  jumps: {
    askStart: "Jump Point Search expands S, which scans in every direction. Mark the jump points that it finds.",
    ask: (cell: string, parent: string, arrows: string): string =>
      `Jump Point Search expands ${cell}, which it reached from ${parent}, and scans ${arrows}. Mark the jump points that it finds.`,
    goal: "The goal counts, if a scan lands on it. There may be none.",
    missed: (cell: string): string => `${cell} is missing.`,
    sideOnly: (cell: string, point: string): string =>
      `Only a side scan reaches ${cell}. The node goes where that side scan began, at ${point}.`,
    short: (cell: string, end: string): string => `The scan towards ${cell} does not get there: it ends at ${end}.`,
    unscanned: (cell: string, node: string): string => `${cell} lies on none of the lines that ${node} scans.`,
  },
  summary: {
    title: "Your summary",
    name: "Name",
    score: (solved: number, all: number): string => `${solved} of ${all} solved`,
    first: "Right first time",
    after: (misses: number): string => `Right after ${counted(misses, "miss", "misses")}`,
    missed: (misses: number): string => `Not yet: ${counted(misses, "miss", "misses")}`,
    shown: "Answer shown",
    helped: "Right after seeing an answer",
    unchecked: "Begun, but not checked. Your answer is handed in as it stands.",
    shownInPractice: "Answer shown on a practice map. You can still solve the first map.",
    untried: "Not done",
    earlierCode: "You will hand in the last code that passed the test, and not the code on show.",
    firstShown: "You saw the answer to the task that is handed in, so that task gives no point.",
    firstUnsolved: "Only the first map is handed in, and your answer on that map is not right yet.",
    practice:
      "Your answers are kept only in this browser. To hand them in, save them as a file. Your teacher’s page marks that file again.",
    copy: "Copy the summary",
    copied: "Copied.",
    refused: "The browser would not let the page copy. Select the table and copy it yourself.",
    print: "Print it",
    forget: "Start over",
    reallyForget: "Press again to erase your answers and your code",
  },
  print: {
    what: "What to print",
    kinds: { worksheet: "Worksheet", key: "Answer key" },
    paper: "Paper",
    withText: "With the text and figures",
    variants: "Variants",
    seed: "Seed",
    print: "Print",
    making: (number: number, count: number): string => `Making variant ${number} of ${count}…`,
    note: "Variant 1 has the lesson’s own maps. The same seed always gives the same variants, and their keys.",
    variant: (number: number, seed: number): string => `Variant ${number} (seed ${seed})`,
    map: (size: string): string => `A map of ${size} cells`,
    how: {
      trail: "Draw it on the map.",
      cells: "Circle the cells on the map.",
      roles: "Write N in each natural neighbour, and F in each forced one.",
    },
  },
};

export type Words = typeof en;
