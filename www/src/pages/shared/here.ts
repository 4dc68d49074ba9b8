/** Whether a link to this site would work on this computer alone. */
export const IS_LOCAL = ['', 'localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** Dates and times as this computer's user writes them. */
export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
