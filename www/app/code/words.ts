import type { App } from "../app.ts";
import { en, type LabText } from "./text.en.ts";
import { ko } from "./text.ko.ts";

export const labWords = ({ preferences }: App): LabText => ({ en, ko })[preferences.language];
