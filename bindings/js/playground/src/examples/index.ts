import type { View } from "../formats";
import type { Draft } from "../work/shelf";
import blank from "./blank.wgsl?raw";
import mistakes from "./mistakes.wgsl?raw";
import orb from "./orb.wgsl?raw";
import particles from "./particles.wgsl?raw";
import tide from "./tide.wgsl?raw";
import workgroup from "./workgroup.wgsl?raw";

function example(name: string, title: string, source: string, view: View): Draft {
  return {
    id: `example/${name}`,
    title,
    source,
    view,
    settings: { lint: true },
    saved: 0,
    fromLink: false,
  };
}

export const examples: [Draft, ...Draft[]] = [
  example("tide", "Evening tide", tide, "msl"),
  example("orb", "A marched orb", orb, "glsl"),
  example("particles", "Particles and padding", particles, "layout"),
  example("mistakes", "Mistakes to fix", mistakes, "hlsl"),
  example("workgroup", "A hundred workgroup variables", workgroup, "msl"),
  example("blank", "A fresh start", blank, "spvasm"),
];
