import { colourNames } from '../core';

export interface Palette {
  /** A 0xRRGGBB for each of the core's `colourNames`. */
  colours: Uint32Array;
  font: string;
}

/** Reads the theme that an element in a document inherits. */
export function readPalette(probe: HTMLElement): Palette {
  const computed = getComputedStyle(probe);
  const colours = Uint32Array.from(colourNames(), (name) => {
    // Whatever the notation, light-dark() and oklch() included, a mix in sRGB computes to "color(srgb r g b)".
    probe.style.color = `color-mix(in srgb, var(--maze-${name}), var(--maze-${name}))`;
    return rgbOf(computed.color);
  });
  return { colours, font: computed.fontFamily };
}

function rgbOf(computed: string): number {
  const full = computed.startsWith('rgb') ? 255 : 1;
  const channels = (computed.match(/-?[\d.]+(e-?\d+)?/g) ?? []).slice(0, 3);
  const bytes = Uint8ClampedArray.from(channels, (channel) => (255 * Number(channel)) / full);
  return bytes.reduce((rgb, byte) => rgb * 256 + byte, 0);
}
