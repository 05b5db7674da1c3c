/** A few quiet sounds, synthesised. This is a bundle of its own. */

import { zzfx } from "zzfx";

/** Volume, randomness, pitch, attack, sustain, release, shape, and then ZzFX's further parameters. */
const SOUNDS: Record<string, number[]> = {
  roll: [0.25, 0.3, 420, 0, 0.12, 0.12, 4, 1, 0, 0, 0, 0, 0.05, 0, 0, 0, 0, 0.4, 0, 0.9],
  move: [0.2, 0.1, 190, 0, 0.01, 0.04, 1],
  flip: [0.12, 0.2, 900, 0.01, 0.01, 0.05, 4],
  pay: [0.15, 0, 1320, 0, 0.03, 0.14, 1, 1, 0, 0, 440, 0.05],
  damage: [0.3, 0.1, 130, 0, 0.02, 0.12, 2, 1, -2],
  blast: [0.4, 0.1, 70, 0.01, 0.08, 0.45, 4, 1, -0.2],
};

export function play(name: string): void {
  const parameters = SOUNDS[name];
  if (parameters) zzfx(...parameters);
}
