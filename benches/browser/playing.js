// Whether playback and scrubbing keep up with a display of 60 frames a second.
import { grid, labyrinth } from './boards.js';
import { withTab } from './tab.js';
import { ms, printHead, printRow } from './table.js';

const FRAMES = 60;

/** In the page: moves by the element's own controls, a new step in every frame. Gives the frames in a second. */
async function move({ scrubs, frames }) {
  const [scrubber, speed] = ['[aria-label=Step]', '[aria-label=Speed]'].map((name) =>
    player.shadowRoot.querySelector(name),
  );
  const choose = (control, value, event) => Object.assign(control, { value }).dispatchEvent(new Event(event));
  if (!scrubs) {
    player.step = player.lastStep >> 1;
    choose(speed, player.lastStep > 10_000 ? 1000 : 100, 'change');
    player.play();
  }
  const began = await new Promise(requestAnimationFrame);
  let now;
  for (let frame = 1; frame <= frames; frame++) {
    if (scrubs) choose(scrubber, Math.round((player.lastStep * frame) / frames), 'input');
    now = await new Promise(requestAnimationFrame);
  }
  player.pause();
  return (1000 * frames) / (now - began);
}

export async function playing() {
  printHead('board', 'search', 'playing, a frame', 'frames a second', 'scrubbing, a frame', 'frames a second');
  const cases = [
    [labyrinth(30), ['bfs', 'astar', 'wall-counting-improved']],
    [grid(1000), ['bfs', 'recursive-dfs', 'astar', 'random-walk']],
    [labyrinth(1000), ['bfs', 'recursive-dfs', 'astar']],
    [labyrinth(256), ['wall-counting-improved']],
  ];
  for (const [{ name, text }, algorithms] of cases) {
    await withTab(text, async (tab) => {
      for (const algorithm of algorithms) {
        await tab.page.evaluate((algorithm) => show(text, { algorithm, seed: 1 }).then(painted), algorithm);
        const columns = [];
        for (const scrubs of [false, true]) {
          const { took, result } = await tab.time(move, { scrubs, frames: FRAMES });
          columns.push(ms(took / FRAMES), Math.round(result));
        }
        printRow(name, `\`${algorithm}\``, ...columns);
      }
    });
  }
}
