// Keeps hand.js, whose forms are written by hand, out of the type check.

export const HAND: { [title: string]: (title: string) => unknown };
export function shipField(name: string, label: string, value?: string | null): Field;
export function callShot(ship?: string, side?: string): Promise<unknown>;
export function hit(ship: string): Promise<void>;
export function correctLog(ship: string): Promise<unknown>;
