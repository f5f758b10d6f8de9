/** A reader does not pause to answer a ping, and the designer can cancel. */
export const READER_PATIENCE_MS = 120_000;
