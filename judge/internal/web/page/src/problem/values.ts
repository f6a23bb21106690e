// Inputs and answers as text, with a picture where their type has one.
import { type Child, h } from "../dom";
import { visible } from "../format";
import { output } from "../parts";
import type { Shape } from "../types";
import { picture } from "./pictures";

export function field(label: string, ...content: Child[]): Child {
  return h("div", {}, h("dt", {}, label), h("dd", {}, content));
}

export function inputOf(shape: Shape | null, text: string): Child {
  const lines = text.trimEnd().split("\n");
  if (shape?.inputs.length !== lines.length) return output(text);
  return shape.inputs.map(({ name, type }, i) => {
    const line = lines[i] ?? "";
    const cycle = Number(lines[shape.inputs.findIndex((other) => other.cycle_of === name)] ?? -1);
    return [h("pre", {}, h("span", { class: "quiet" }, `${name} = `), visible(line)), picture(type, line, cycle)];
  });
}

export function answerOf(shape: Shape | null, text: string): Child {
  return [output(text), shape && picture(shape.result, text)];
}
