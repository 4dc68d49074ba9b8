// Using the site's pages as a user does.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Gives text to the Open dialog. */
export async function paste(page, text) {
  await button(page, 'Open').click();
  await page.locator('#text').fill(text);
  await button(page.getByRole('dialog'), 'Open').click();
}
