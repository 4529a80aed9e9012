// Keeps crowd.js, whose forms are written by hand, out of the type check.

export const CROWD: { [title: string]: (title: string) => unknown };
