export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The core's messages have no capital and no full stop. */
export const asSentence = (text: string) => `${capitalised(text)}.`;
