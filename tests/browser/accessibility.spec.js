// What a program can check of WCAG 2.2 AA, on every page and in both themes.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

for (const name of ['index', 'lesson', 'practice', 'marking', 'hard', 'experiments']) {
  test(`axe finds nothing on ${name}.html`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${name}.html`);
    await page.evaluate(async () => {
      await mazetrace.ready;
      await Promise.allSettled([...document.querySelectorAll('maze-trace, maze-exercise')].map((one) => one.ready));
    });
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
      const findings = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      expect.soft(findings, colorScheme).toEqual([]);
    }
  });
}
