// Those of referee/base/limits.py that a page needs before it asks. A test keeps them the same.

export const MEGABYTE = 1_000_000;
export const FILE_BYTES = 50 * MEGABYTE;
export const ZIP_BYTES = 300 * MEGABYTE;
export const NAME_CHARACTERS = 40;
export const PASTED_ROWS = 500;
